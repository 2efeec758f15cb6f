#version 330
// A strip between two Conduits. timing.z: its length. timing.w: its half width.
// local.x is field pixels along it; local.y is -1 to 1 across it. links/link.glsl names the state.
#include "lib/instance.glsl"

void main() {
    vec2 way = (placement.zw - placement.xy) / timing.z;
    float along = (p3d_Vertex.x * 0.5 + 0.5) * timing.z;
    place_vertex(placement.xy + way * along + vec2(-way.y, way.x) * timing.w * p3d_Vertex.y);
    local.x = along;
    size = timing.w;
}
