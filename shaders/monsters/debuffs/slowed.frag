#version 330
// Slowed: a pool that clings to its feet, and two chevrons that sink behind it.
#include "lib/fragment.glsl"
#include "lib/shapes.glsl"
#include "monsters/patterns.glsl"

void main() {
    vec2 p = (local - vec2(0.0, FLOOR)) * vec2(1.25, 3.4);
    float radius = length(p), pool = fade(0.9, 1.0, radius), ripple = fade(0.04, 0.12, zigzag(radius * 1.6 + time * 0.5));
    vec3 light = color.rgb * pool * (0.16 + 0.4 * ripple + smoothstep(0.76, 0.88, radius));
    float unit = sqrt(size) * 4.2;
    vec2 sign_at = vec2(abs(local.x + params.y * 0.78), local.y - 0.22 + 0.16 * zigzag(time * 0.7 + seed)) * size / unit;
    float chevrons = min(segment(sign_at, vec2(0.0), vec2(0.15, 0.13)), segment(sign_at, vec2(0.0, 0.21), vec2(0.15, 0.34))) * unit - 0.035 * unit;
    emit(mix(light, color.rgb * 1.2 + 0.15, inside(chevrons)), max(pool * 0.6, inside(chevrons - 0.8)));
}
