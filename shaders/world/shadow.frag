#version 330
// Seats a model on the ground.
#include "lib/fragment.glsl"

void main() { emit(vec3(0.0), 0.8 * fade(0.55, 1.0, length(local))); }
