#version 330
// An opaque, square ground for a bar or a panel. It is large and drawn without blending, so it is kept bare.
#include "ui/canvas.glsl"

void main() { result = vec4(fill.rgb, 1.0); }
