#version 330
// The shadow that runs along the ground under a lobbed shot.
#include "lib/fragment.glsl"

void main() { emit(vec3(0.0), 0.5 * fade(0.3, 1.0, length(local * vec2(1.0, 2.0)))); }
