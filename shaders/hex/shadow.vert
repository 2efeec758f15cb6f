#version 330
// What the moon casts of a prop, from the same row. state.y: how dark it is.
#include "lib/instance.glsl"

const vec2 CAST = vec2(0.8, -0.6);

void main() {
    float wide = state.x * placement.z * tint.a, far = placement.z * 0.3 * tint.a;
    place_vertex(placement.xy + CAST * (far + p3d_Vertex.x * (far + wide)) + vec2(-CAST.y, CAST.x) * p3d_Vertex.y * wide * 0.8);
}
