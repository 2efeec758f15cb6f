#version 330
// Empties a cell.
#include "cards/coat.glsl"

void main() { result = vec4(0.0); }
