#version 330
// Inferno's burn: flames that stream up from behind a creature. Their tongues are as fine on a Titan as on a Spawn.
#include "lib/fragment.glsl"
#include "lib/noise.glsl"
#include "lib/shapes.glsl"
#include "links/fire.glsl"

void main() {
    vec2 p = local * size;
    float large = smoothstep(32.0, 70.0, size), high = smoothstep(-0.3, 0.55, local.y);
    p.x += 2.0 * high * sin(p.y * 0.25 - time * 7.0 + seed);
    float tongues = noise(vec2(p.x * 0.24 + seed * 7.0, p.y * 0.055 - time * 2.4));
    float flame = taper(p, vec2(0.0), vec2(0.0, 0.3 * size), mix(0.5, 0.42, large) * size, 0.31 * size);
    flame -= (tongues - 0.35) * mix(4.0, 19.0, high) * fade(0.8, 1.0, local.y);
    float body = inside(flame) * smoothstep(-0.4, -0.1, local.y) * fade(0.9, 1.0, local.y), glow = fade(-2.0, 7.0, flame);
    vec3 halo = color.rgb * 0.12 * glow * glow * fade(0.8, 1.0, length(local));
    emit(mix(halo, fire(color.rgb, min(0.05 - flame * 0.1 * (0.5 + tongues), 0.3 + 0.45 * tongues)), body), body * 0.8);
}
