#version 330
// A fir in tiers, or now and then a broad crown. The moon is to the upper left.
#include "hex/paint.glsl"

const vec3 BARK = vec3(0.035, 0.022, 0.016);
const vec3 MOONLIT = vec3(0.1, 0.17, 0.15);

void main() {
    float wide = size * params.x, luck = fract(seed * 0.37), broad = step(0.76, fract(seed * 0.113));
    vec4 noise = grain(local * vec2(wide, size) * mix(vec2(5.5, 1.6), vec2(3.4), broad) + seed * 31.0);

    float down = (1.0 - local.y) / 0.88, x = local.x + (luck - 0.5) * 0.25 * local.y;
    float tier = down * 4.0 + x * x * 0.75 + (noise.a - 0.5) * 0.75, skirt = fract(tier);
    float reach = (floor(tier) * 0.17 + skirt * 0.46) * step(tier, 4.0);
    float fir = max((abs(x) - reach) * wide * 0.8, (tier - 3.95) * size * 0.2);
    float fir_light = clamp(0.5 - 0.75 * x / (reach + 0.12) + (noise.a - 0.5), 0.0, 1.3) * (0.2 + skirt);

    vec2 crown = vec2(local.x, (local.y - 0.5) * 2.7);
    float leaves = (length(crown) - 0.84 - (noise.b - 0.5) * 0.4) * wide;
    float leaf_light = smoothstep(-0.6, 1.1, dot(crown, vec2(-0.55, 0.75)) + (noise.b + noise.a - 1.0) * 1.3);

    float light = mix(fir_light, leaf_light, broad), cover = inside(mix(fir, leaves, broad));
    vec3 hue = color.rgb * mix(vec3(0.55, 0.8, 1.15), vec3(1.7, 1.05, 0.65), luck) * mix(vec3(1.0), vec3(2.3, 1.05, 0.5), broad);
    vec3 shade = hue * (0.07 + light * 0.95) * (0.5 + 0.7 * local.y) + MOONLIT * smoothstep(0.7, 1.4, light);
    float trunk = inside(abs(local.x) * wide - 0.9) * step(0.0, local.y) * step(local.y, 0.4);
    paint(mix(BARK, shade, cover), max(cover, trunk), 0.0);
}
