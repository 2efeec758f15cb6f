#version 330
// A square about a point.
#include "lib/instance.glsl"

uniform float opacity;  // below 1 where a batch is drawn a second time, over the effects

void main() {
    place_vertex(placement.xy + turned(p3d_Vertex.xy * placement.z, placement.w));
    color.a *= opacity;
}
