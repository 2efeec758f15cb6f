#version 330
// The light map's first coat: the storm's own light.
#include "lib/fragment.glsl"

void main() { result = vec4(color.rgb * 0.8, 0.0); }
