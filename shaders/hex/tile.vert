#version 330
// A hexagon about a point, in two halves. `local` is 1 at its corners.
#include "lib/instance.glsl"

void main() {
    float outer = step(0.0, p3d_Vertex.x);
    vec2 corner = vec2(outer * 0.8660254 * (p3d_Vertex.z * 2.0 - 1.0), p3d_Vertex.y * (1.0 - 0.5 * outer));
    place_vertex(placement.xy + corner * placement.z);
    local = corner;
}
