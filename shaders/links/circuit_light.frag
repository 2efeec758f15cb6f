#version 330
// A Circuit in the light map, which lights the stone and the creatures inside it.
#include "links/circuit.glsl"

void main() { result = vec4(color.rgb * color.a * smoothstep(-4.0, 6.0, depth()), 0.0); }
