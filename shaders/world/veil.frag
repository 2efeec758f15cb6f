#version 330
// Copies the light map into eight bits, which a software renderer reads several times faster.
// It adds no alpha: that channel is the creep's.
#include "lib/fragment.glsl"

uniform sampler2D light_map;

void main() {
    vec4 light = texelFetch(light_map, ivec2(gl_FragCoord.xy), 0);
    light.rgb *= (1.0 + 0.35 * light.a) / (1.0 + 0.3 * max(light.r, max(light.g, light.b)));
    result = vec4(sqrt(light.rgb / 4.0), 0.0);
}
