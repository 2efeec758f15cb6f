#version 330
// Kindled: a small sun that turns behind a monster's head.
#include "lib/fragment.glsl"
#include "monsters/patterns.glsl"

void main() {
    vec2 p = local - vec2(0.0, 0.12);
    float radius = length(p), ray = zigzag(clock_angle(p) * 12.0 + time) * 2.0;
    float corona = inside(max(radius - 0.64 - 0.22 * ray * ray, 0.58 - radius) * size);
    emit(color.rgb * corona, corona * 0.8);
}
