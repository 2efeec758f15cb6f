#version 330
// Icons. They have a shader of their own, or a software renderer would read their atlas for every letter too.
#include "ui/canvas.glsl"

uniform sampler2D icon_atlas;

void main() {
    // The atlas's range of values spans half an icon's width.
    float depth = (textureLod(icon_atlas, local, 0.0).r - 0.5) * 0.5 * (border.z - border.x);
    result = fill * clamp(0.5 + depth / length(dFdx(local)), 0.0, 1.0);
}
