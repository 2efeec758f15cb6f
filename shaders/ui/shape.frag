#version 330
// Boxes, lines and the glow at the field's edges. They cover a third of the window, so all that is the same
// across one is worked out in ui/placing.glsl.
#include "ui/shape.glsl"

void main() { result = shape(); }
