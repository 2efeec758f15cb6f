#version 330
// Seats a model on the ground.
#include "lib/fragment.glsl"

void main() { result = vec4(0.0, 0.0, 0.0, (0.62 + 0.26 * float(HDR)) * fade(0.4, 1.0, dot(local, local))); }
