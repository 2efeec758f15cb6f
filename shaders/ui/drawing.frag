#version 330
// Pictures, and groups that are turned or scaled.
#include "ui/drawing.glsl"

void main() { result = part(); }
