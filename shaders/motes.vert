#version 330
// Each quad is an ember or a wisp that the wind carries upwards. state.x: the wind.
#include "lib/instance.glsl"
#include "lib/noise.glsl"

void main() {
    vec2 luck = hash2(vec2(p3d_Vertex.z, 41.0));
    vec2 drift = vec2(-9.0 * state.x, 8.0 + 6.0 * state.x) * (0.5 + luck.x) * time + 9.0 * heading(time * (0.5 + luck.y) + luck.x * 40.0);
    vec2 uv = fract(hash2(vec2(p3d_Vertex.z, 7.0)) + drift / view.zw);
    place_vertex(view.xy + uv * view.zw + p3d_Vertex.xy * mix(1.8, 4.2, luck.y * luck.y));
    color.a *= 0.55 + 0.45 * sin(time * (0.8 + luck.x) + luck.y * 30.0);
    seed = p3d_Vertex.z;
}
