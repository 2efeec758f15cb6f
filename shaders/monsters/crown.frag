#version 330
// The crown over an elite's health bar.
#include "lib/fragment.glsl"
#include "monsters/patterns.glsl"

void main() {
    vec2 p = local * 1.25;
    float points = (p.y + 0.1 - 1.9 * zigzag(p.x * 1.25 + 1.0)) * 0.4;
    float shape = max(max(points, -0.65 - p.y), abs(p.x) - 0.75 - 0.22 * p.y) * size * 0.8;
    emit(color.rgb * inside(shape) * (p.y < -0.35 ? 0.55 : 1.0) * color.a, inside(shape - 0.9) * color.a);
}
