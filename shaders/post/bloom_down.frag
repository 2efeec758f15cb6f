#version 330
#include "post/blur.glsl"

void main() { result = vec4(blurred(1.0), 1.0); }
