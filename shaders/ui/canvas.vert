#version 330
// One box, glyph, icon or line of the interface.
#include "ui/placing.glsl"

void main() { gl_Position = on_screen(placed(timing.w)); }
