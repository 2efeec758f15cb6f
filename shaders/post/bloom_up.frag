#version 330
// Adds a wider level of the pyramid to the next finer one.
#include "post/blur.glsl"

uniform sampler2D finer;

void main() { result = vec4(blurred(0.8) * 0.68 + texture(finer, uv).rgb, 1.0); }
