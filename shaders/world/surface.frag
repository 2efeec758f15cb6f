#version 330
// Packs the relief for the frame to read: slope, brightness, and moss above 0.5 or water below.
#include "lib/fragment.glsl"

uniform sampler2D relief_map;

void main() {
    vec2 uv = view_uv(field), texel = 1.0 / vec2(textureSize(relief_map, 0));
    vec3 here = texture(relief_map, uv).rgb;
    vec2 beside = vec2(texture(relief_map, uv + vec2(texel.x, 0)).r, texture(relief_map, uv + vec2(0, texel.y)).r);
    result = vec4((here.r - beside) / pixel * 0.45 + 0.5, here.g, here.b * 0.5 + 0.5);
}
