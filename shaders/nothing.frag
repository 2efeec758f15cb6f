#version 330
// Draws nothing. A pack names it to hide a part, such as the Gate's vortex or a Conduit's core.
#include "lib/fragment.glsl"

void main() { emit(vec3(0.0), 0.0); }
