#version 330
// The painted land under this frame's light, and the fog that rolls over it.
// It covers the window, so it has to stay cheap. color: the night, which shows where no light falls.
#include "lib/fragment.glsl"
#include "hex/patterns.glsl"

uniform sampler2D paint_map;  // rgb: the root of the land's colour. a: what moves
uniform sampler2D veil_map;   // hex/veil.frag
uniform sampler2D light_map;

in vec2 place;

// Roots, as all colours here are.
const vec3 FOG_SHADOW = vec3(0.075, 0.075, 0.16);
const vec3 FOG_LIGHT = vec3(0.66, 0.66, 0.76);

void main() {
    vec4 paint = textureLod(paint_map, place, 0.0), veil = textureLod(veil_map, place, 0.0);
    vec2 drift = field * vec2(0.8, 0.98) + time * vec2(2.6, 0.9);
#if HDR
    vec4 wisps = billow(field * vec2(0.3, 0.6) - time * vec2(3.4, -0.7));
    drift += (wisps.b - 0.5) * 12.0;
#endif
    vec4 cloud = billow(drift);
    float depth = veil.a + (cloud.r - 0.5) * 0.62 - 0.52;
    float cover = smoothstep(-0.02, 0.13, depth);
    // Its edge is thin, and catches the light. It shades the land beside it.
    float shine = cloud.g * 0.86 + 0.22 * clamp(1.0 - depth * 2.2, 0.0, 1.0);
    vec3 fog = mix(FOG_SHADOW, FOG_LIGHT, shine * (0.55 + 0.45 * shine));
    vec3 land = paint.rgb * (1.0 - 0.55 * smoothstep(-0.25, 0.06, depth));
#if HDR
    // Slopes that face uphill on the light map face the lamp. The paint's brightness stands in for its height.
    vec3 lamps = textureLod(light_map, place, 0.0).rgb;
    float brightness = lamps.r + lamps.g + lamps.b;
    vec2 to_lamp = vec2(dFdx(brightness), dFdy(brightness)) / pixel;
    to_lamp /= length(to_lamp) + 0.02;
    land *= 1.0 + clamp((paint.g - textureLod(paint_map, place + to_lamp * 1.2 / view.zw, 0.0).g) * 2.4, -0.25, 0.4);
    float haze = smoothstep(0.35, 0.9, wisps.b * 0.7 + wisps.a * 0.3) * smoothstep(0.0, 0.5, veil.a);
    vec3 lit = mix(mix(land, fog, cover), FOG_LIGHT * 0.7, haze * 0.4) * veil.rgb * 2.0 + color.rgb;
    lit = lit * lit * (0.6 + 0.55 * min(lit * 2.0, 1.0));
#else
    vec3 lit = mix(land, fog, cover) * veil.rgb * 2.0 + color.rgb;
#endif
    result = vec4(lit, 1.0);
}
