#version 330
// Each quad is a drop. It is lit by whatever it falls past. state.x: the wind, 1 in a common storm.
#include "lib/instance.glsl"
#include "lib/noise.glsl"

uniform sampler2D light_map;

void main() {
    vec2 fall = normalize(vec2(-0.28 * state.x, -1.0));
    vec2 luck = hash2(vec2(p3d_Vertex.z, 17.0));
    float nearness = luck.x * luck.x;
    vec2 uv = fract(hash2(vec2(p3d_Vertex.z, 91.0)) + fall * time * mix(430.0, 900.0, nearness) / view.zw);
    vec2 centre = view.xy + uv * view.zw;
    place_vertex(centre + fall * p3d_Vertex.x * mix(7.0, 20.0, nearness) * sqrt(state.x) + vec2(-fall.y, fall.x) * p3d_Vertex.y * pixel);
    color.rgb += min(textureLod(light_map, uv, 0.0).rgb, 1.5) * 0.16;
    // Low quality has fewer drops, and loses faint light.
    color.a = mix(0.3, 1.3, luck.y * luck.y) * (3.0 - 2.0 * float(HDR));
}
