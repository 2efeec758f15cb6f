#version 330
// The share of the creep that is held back here.
#include "lib/fragment.glsl"

void main() { result = vec4(0.0, 0.0, 0.0, color.a * fade(0.0, 1.0, length(local))); }
