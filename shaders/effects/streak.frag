#version 330
// A spark or a raindrop, brightest at its leading end.
#include "lib/fragment.glsl"

void main() { emit(color.rgb * color.a * (1.0 - abs(local.y)) * (0.5 + 0.5 * local.x), 0.0); }
