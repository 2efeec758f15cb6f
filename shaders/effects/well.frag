#version 330
// Gravity's pull: rings of bent space that fall inwards, faster as they go.
#include "lib/fragment.glsl"

void main() {
    float radius = length(local), beat = radius * radius * 1.5 + radius * 2.0 + age * age * 2.0 + age;
    float line = inside(abs(fract(beat) - 0.5) * size / (3.0 * radius + 2.0) - 0.45);
    float shown = smoothstep(0.0, 0.12, age) * fade(0.6, 1.0, age) * fade(0.75, 1.0, radius + age * age * 0.7);
    float spokes = 0.6 + 0.4 * sin(clock_angle(local) * TAU * 8.0 + radius * 7.0);
    emit(color.rgb * line * spokes * shown * (1.1 - 0.6 * radius), 0.5 * fade(0.1, 0.9, radius) * shown);
}
