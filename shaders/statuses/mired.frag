#version 330
// Thorny roots that grip a creature's feet. They are as thin on a Titan as on a Spawn, so they hide neither.
#include "lib/fragment.glsl"
#include "lib/shapes.glsl"

const vec3 BARK = vec3(0.16, 0.11, 0.03);

void main() {
    float large = smoothstep(20.0, 44.0, size), thick = mix(0.085, 0.05, large);
    vec2 foot = vec2(local.x, local.y + 0.22 * large) * (1.0 + 0.45 * large), p = vec2(abs(foot.x), foot.y);
    p.x += 0.045 * sin(p.y * 13.0 + time * 3.0 + seed);
    float roots = min(taper(p, vec2(0.62, -0.5), vec2(0.74, 0.1), thick * 1.2, 0.005), taper(p, vec2(0.24, -0.64), vec2(0.33, -0.24), thick, 0.005));
    vec2 loop = (foot + vec2(0.0, 0.44)) / vec2(0.72, 0.24);
    roots = min(roots, max(abs(length(loop) - 1.0) * 0.24 - thick * 0.4 - 0.015 * sin(foot.x * 24.0), loop.y * 0.24)) * size;
    float roundness = 0.55 - 0.4 * max(roots, -1.5);
    emit(mix(BARK, color.rgb, smoothstep(-0.75, -0.3, foot.y)) * roundness * inside(roots), inside(roots - 0.9));
}
