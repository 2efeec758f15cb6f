#version 330
// A square about a point.
#include "lib/instance.glsl"

void main() { place_vertex(placement.xy + turned(p3d_Vertex.xy * placement.z, placement.w)); }
