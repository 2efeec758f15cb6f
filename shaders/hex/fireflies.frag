#version 330
// Fireflies among the trees.
#include "hex/motion.glsl"

void main() { emit(color.rgb * (wanderer(local * size, 0.0, 3.0) + wanderer(local * size, 1.0, 2.4)) * color.a, 0.0); }
