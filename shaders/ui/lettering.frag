#version 330
// Text.
#include "lib/glyph.glsl"
#include "ui/canvas.glsl"

void main() {
    // A touch bolder than the outline: light text on dark looks thin.
    result = fill * clamp(0.56 + glyph_depth(local) / texels_per_pixel(local), 0.0, 1.0);
}
