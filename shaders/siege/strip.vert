#version 330
// A strip between two ends that runs on a little past both. state.x: half width.
// local is in field pixels: x along it from the first end, and y across it. `size` is its length.
#include "lib/instance.glsl"

const float LONGEST_OVERSHOOT = 24.0;

void main() {
    vec2 span = placement.zw - placement.xy + vec2(0.0, 1e-3);
    float whole = length(span);
    vec2 way = span / whole;
    vec2 own = vec2(whole * 0.5 + (whole * 0.5 + min(state.x, LONGEST_OVERSHOOT)) * p3d_Vertex.x, state.x * p3d_Vertex.y);
    place_vertex(placement.xy + way * own.x + vec2(-way.y, way.x) * own.y);
    local = own;
    size = whole;
}
