#version 330
// Fills the window, however the camera shakes. `place` is 0 to 1 across the maps of the view.
#include "lib/instance.glsl"

out vec2 place;

void main() {
    vec4 origin = p3d_ModelViewProjectionMatrix * vec4(0, 0, 0, 1);
    place_vertex((p3d_Vertex.xy - origin.xy) * view.zw * 0.5);
    place = view_uv(field);
    gl_Position = vec4(p3d_Vertex.xy, 0.0, 1.0);
}
