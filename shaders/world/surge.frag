#version 330
// Rays that pour from the Gate at a prestige. They rise once and slowly, so they are no flash.
#include "lib/fragment.glsl"
#include "lib/noise.glsl"

void main() {
    float radius = length(local), rise = smoothstep(0.0, 0.7, age);
    vec2 way = turned(local / max(radius, 1e-4), age * 0.35);
    float rays = smoothstep(0.55, 0.95, noise(way * 9.0 + seed)) + 0.6 * smoothstep(0.6, 0.95, noise(way * 24.0));
    float near = fade(0.0, 0.12 + 0.88 * rise, radius);
    emit(color.rgb * (rays * near * near * smoothstep(0.08, 0.24, radius) * 0.5 + pow(near, 40.0)) * smoothstep(0.0, 0.15, age) * fade(0.8, 1.0, age), 0.0);
}
