#version 330
// A burst of frost: six feathered arms.
#include "lib/fragment.glsl"
#include "lib/shapes.glsl"

void main() {
    float left = 1.0 - age, grown = 1.0 - 0.7 * left * left * left * left;
    float turn = (fract(clock_angle(local) * 6.0 + seed) - 0.5) * TAU / 6.0;
    vec2 p = abs(heading(turn)) * length(local) / grown;
    float arms = taper(p, vec2(0.0), vec2(0.97, 0.0), 0.04, 0.008);
    arms = min(arms, min(segment(p, vec2(0.5, 0.0), vec2(0.68, 0.2)), segment(p, vec2(0.72, 0.0), vec2(0.84, 0.13))) - 0.014);
    float ice = inside(arms * size * grown);
    emit(color.rgb * (ice + 0.07 * fade(0.3, 0.9, length(p))) * left, ice * left * 0.7);
}
