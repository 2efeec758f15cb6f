#version 330
// Something that stands on a point. placement.z: its height. state.x: half its width, as a share of that.
// tint.a: how far it has risen. local.y is 0 at its foot and 1 at its top.
#include "lib/instance.glsl"

const float SKIRT = 0.4;  // how far its foot may reach to the south, as a share of its half width

void main() {
    float left = 1.0 - tint.a, sprung = 1.0 - left * left * (2.6 * left - 1.6);
    vec2 corner = vec2(p3d_Vertex.x, p3d_Vertex.y > 0.0 ? 1.0 : -SKIRT * state.x);
    place_vertex(placement.xy + corner * vec2(state.x * sqrt(tint.a), sprung) * placement.z);
    local = corner;
}
