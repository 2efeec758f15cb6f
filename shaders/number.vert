#version 330
// One glyph of floating text. placement: its box. state: its place in the atlas. timing.z: how far it rises.
#include "lib/instance.glsl"

void main() {
    vec2 corner = p3d_Vertex.xy * 0.5 + 0.5;
    float left = 1.0 - instance_age();
    place_vertex(mix(placement.xy, placement.zw, corner) + vec2(0.0, timing.z * (1.0 - left * left)));
    local = mix(state.xy, state.zw, corner);
}
