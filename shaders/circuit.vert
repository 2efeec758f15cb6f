#version 330
// A triangle. placement: two corners. state: the third, then a value for the shader. They run anticlockwise.
// links/circuit.glsl names what it gives.
#include "lib/instance.glsl"

float outward(vec2 from, vec2 to) { return atan(from.x - to.x, to.y - from.y); }

void main() {
    vec2 a = placement.xy, b = placement.zw, c = state.xy;
    vec3 sides = vec3(distance(b, c), distance(c, a), distance(a, b));
    float around = sides.x + sides.y + sides.z;
    vec2 heart = (a * sides.x + b * sides.y + c * sides.z) / around;
    // Two corners of the quad fall together.
    place_vertex(p3d_Vertex.y > 0.0 ? c : p3d_Vertex.x > 0.0 ? b : a);
    local = field - heart;
    size = abs((b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x)) / around;
    params = vec4(outward(a, b), outward(b, c), outward(c, a), state.z);
}
