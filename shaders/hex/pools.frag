#version 330
// A swamp's still pools, with scum along their shores and pads afloat.
#include "hex/paint.glsl"

const vec3 DEEP = vec3(0.006, 0.022, 0.03);

void main() {
    vec2 p = local * size;
    vec4 noise = grain(field * vec2(1.15, 1.7) + 90.0);
    float shore = (0.44 - noise.g) * 22.0 - max(9.0 - length(p), 0.0) * 0.3 + max(patch_edge(p, params.x) + 9.0, 0.0) * 1.5 + (1.0 - color.a) * 14.0;
    vec3 water = mix(color.rgb * 1.3, DEEP + color.rgb * (0.15 + 0.7 * smoothstep(0.4, 0.8, noise.b)), smoothstep(-0.4, 2.4, (noise.a - 0.5) * 2.5 - shore));
    vec2 cell = field / vec2(6.0, 4.4), luck = fract(floor(cell).yx * vec2(0.618, 0.377) + floor(cell) * floor(cell.yx) * 0.131);
    float pad = inside((length(fract(cell) - 0.4 - 0.2 * luck) - 0.3) * 5.0) * step(0.72, luck.x) * step(shore, -1.2);
    float own = step(hex_radius(p), APOTHEM + 0.3);
    paint(mix(water, color.rgb * (1.3 + luck.y), pad), inside(shore) * own, 0.5 * fade(0.0, 1.6, shore) * own);
}
