#version 330
// A strip between two ends that runs on a little past the second. state.x: half width.
// local.x is 0 at the first end and 1 at the far edge. It adds three params: the field pixels to the second end and
// to the far edge, and 1 or -1 for the side of local.y that lies up the screen.
#include "lib/instance.glsl"

const float OVERSHOOT = 44.0;

void main() {
    vec2 span = placement.zw - placement.xy, way = span / (length(span) + 1e-5);
    float along = p3d_Vertex.x * 0.5 + 0.5;
    place_vertex(placement.xy + (span + way * OVERSHOOT) * along + vec2(-way.y, way.x) * state.x * p3d_Vertex.y);
    local.x = along;
    size = state.x;
    params.yzw = vec3(length(span), length(span) + OVERSHOOT, span.x < 0.0 ? -1.0 : 1.0);
}
