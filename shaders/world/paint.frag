#version 330
// Bakes the relief into the land's colour under the moon.
// The colour is stored as its root, which spends the eight bits on the darks.
#include "lib/fragment.glsl"
#include "lib/noise.glsl"

uniform sampler2D relief_map;

const vec3 STONE = vec3(0.19, 0.185, 0.2);
const vec3 MOSS = vec3(0.07, 0.2, 0.11);
const vec3 WATER = vec3(0.018, 0.06, 0.09);
const vec3 GLOW = vec3(0.06, 1.0, 0.9);  // where the brightness is below zero: runes, and the depths of a chasm
const vec2 MOON = vec2(-0.55, 0.7);

void main() {
    ivec2 texel = ivec2(gl_FragCoord.xy);
    vec3 here = texelFetch(relief_map, texel, 0).rgb;
    vec2 beside = vec2(texelFetch(relief_map, max(texel - ivec2(1, 0), 0), 0).r, texelFetch(relief_map, max(texel - ivec2(0, 1), 0), 0).r);
    float facing = dot(clamp((beside - here.r) / pixel * 0.9, -1.0, 1.0), MOON);
    vec3 land = max(here.g, 0.0) * (mix(STONE, MOSS, max(here.b, 0.0)) * max(1.0 + 1.5 * facing, 0.15) + 0.25 * max(facing - 0.25, 0.0));
    // Black water: paler over its shallows, and ruffled in patches by the wind.
    float gust = noise(field / vec2(70.0, 30.0)), wavelet = noise(field / vec2(9.0, 2.0) + noise(field / 11.0) * 2.0);
    vec3 water = WATER * (0.6 + 1.1 * gust) + vec3(0.1, 0.14, 0.17) * smoothstep(0.62, 1.0, wavelet * (0.45 + 0.7 * gust));
    land = mix(land, water + land * vec3(0.25, 0.5, 0.45), max(-here.b, 0.0)) + GLOW * max(-here.g, 0.0);
    result = vec4(sqrt(land), 0.0);
}
