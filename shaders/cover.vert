#version 330
// Fills the window, however the camera shakes.
#include "lib/instance.glsl"

void main() {
    vec4 origin = p3d_ModelViewProjectionMatrix * vec4(0, 0, 0, 1);
    place_vertex((p3d_Vertex.xy - origin.xy) * view.zw * 0.5);
    gl_Position = vec4(p3d_Vertex.xy, 0.0, 1.0);
}
