#version 330
// A ring of three barbs that closes on a creature.
#include "lib/fragment.glsl"
#include "lib/shapes.glsl"

void main() {
    float turn = (fract(clock_angle(local) * 3.0 + time * 0.5 + seed * 0.3) - 0.5) * TAU / 3.0;
    vec2 p = heading(turn) * length(local) - vec2(0.76, 0.0);
    float barb = inside(diamond(p, vec2(0.17, 0.075)) * size);
    float arc = ring(length(local) * size, 0.76 * size, 0.45) * step(abs(turn), 0.8);
    emit(color.rgb * max(barb * 1.3, arc * 0.8), max(barb, arc));
}
