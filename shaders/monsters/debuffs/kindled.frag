#version 330
// Kindled: a thin corona that turns behind a monster.
#include "lib/fragment.glsl"
#include "monsters/patterns.glsl"

void main() {
    vec2 p = local - vec2(0.0, 0.12);
    float radius = length(p), ray = zigzag(clock_angle(p) * 12.0 + time) * 2.0;
    float corona = inside(max((radius - 0.7) * size - 0.5 - 3.5 * ray * ray * ray, (0.7 - radius) * size - 0.4));
    emit(color.rgb * corona, corona * 0.8);
}
