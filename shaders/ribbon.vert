#version 330
// One segment of a polyline. state: the sideways reach at each end. timing.w: the distance before it.
// local.x is field pixels along the line; local.y is -1 to 1 across it.
#include "lib/instance.glsl"

void main() {
    bool far_end = p3d_Vertex.x > 0.0;
    place_vertex(far_end ? placement.zw + state.zw * p3d_Vertex.y : placement.xy + state.xy * p3d_Vertex.y);
    local.x = timing.w + (far_end ? distance(placement.xy, placement.zw) : 0.0);
    size = length(state.xy);
}
