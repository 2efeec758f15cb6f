#version 330
// A turning, toothed seal on the ground under an elite or a boss.
#include "lib/fragment.glsl"
#include "monsters/patterns.glsl"

void main() {
    vec2 p = (local - vec2(0.0, FLOOR * 0.85)) * vec2(1.0, 2.5);
    float radius = length(p), teeth = zigzag(clock_angle(p) * 14.0 + time * 0.6) * 2.0;
    float line = fade(0.02, 0.05, abs(radius - 0.7)) + fade(0.0, 0.03, radius - 0.76 - 0.22 * teeth * teeth) * step(0.76, radius);
    emit(color.rgb * (line + 0.18 * fade(0.2, 0.75, radius)) * color.a, 0.5 * fade(0.7, 1.0, radius) * color.a);
}
