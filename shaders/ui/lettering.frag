#version 330
// Text and icons.
#include "lib/glyph.glsl"
#include "ui/canvas.glsl"

uniform sampler2D icon_atlas;

void main() {
    float pixel = length(dFdx(local)), texels = texels_per_pixel(local);
    if (style.w < ICON - 0.5) {
        // A touch bolder than the outline: light text on dark looks thin.
        result = fill * clamp(0.56 + glyph_depth(local) / texels, 0.0, 1.0);
    } else {
        // The atlas's range of values spans half an icon's width.
        float depth = (textureLod(icon_atlas, local, 0.0).r - 0.5) * 0.5 * (border.z - border.x);
        result = fill * clamp(0.5 + depth / pixel, 0.0, 1.0);
    }
}
