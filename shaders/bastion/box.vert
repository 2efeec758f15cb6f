#version 330
// An upright box. placement: its middle, and half its width and height, which it hands on as `reach`.
#include "lib/instance.glsl"

flat out vec2 reach;

void main() {
    place_vertex(placement.xy + p3d_Vertex.xy * placement.zw);
    reach = placement.zw;
}
