#version 330
// The picture of a tower, a building or a place, on a panel.
#include "ui/canvas.glsl"
#include "works/atlas.glsl"

void main() { result = fill * atlas_on_screen(local); }
