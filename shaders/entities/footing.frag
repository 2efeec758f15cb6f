#version 330
// The shadow under a creature that lifts, which marks where it can be clicked. params.x: its height, 0 to 1.
#include "lib/fragment.glsl"

void main() {
    vec2 p = (local + vec2(0.0, 0.14)) / vec2(1.0, 0.56) / (1.0 - 0.15 * params.x);
    float radius = length(p), height = params.x;
    // Its fire falls on the ground that it has left.
    float rim = fade(0.0, 0.09, abs(radius - 0.8)) * 0.55 + 0.12 * fade(0.0, 0.7, radius);
    emit(color.rgb * rim * smoothstep(0.1, 0.8, height) * color.a, 0.9 * fade(0.62, 1.0, radius) * color.a);
}
