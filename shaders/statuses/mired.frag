#version 330
// Thorny roots that grip a creature's feet.
#include "lib/fragment.glsl"
#include "lib/shapes.glsl"

// Only the tips are green, so that they show on a green creature too.
const vec3 BARK = vec3(0.42, 0.27, 0.09);

void main() {
    vec2 p = vec2(abs(local.x), local.y);
    p.x += 0.045 * sin(p.y * 13.0 + time * 3.0 + seed);
    float roots = min(taper(p, vec2(0.6, -0.42), vec2(0.66, 0.12), 0.1, 0.005), taper(p, vec2(0.24, -0.55), vec2(0.33, -0.14), 0.09, 0.005));
    vec2 loop = (local + vec2(0.0, 0.36)) / vec2(0.72, 0.24);
    roots = min(roots, max(abs(length(loop) - 1.0) * 0.24 - 0.04 - 0.015 * sin(local.x * 24.0), loop.y * 0.24));
    emit(mix(BARK, color.rgb, smoothstep(-0.55, -0.25, local.y)) * inside(roots * size), inside(roots * size - 0.7));
}
