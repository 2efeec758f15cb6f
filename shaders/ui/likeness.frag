#version 330
// A creature of the field, on a panel. stormgate/render/likeness.py draws its texture.
#include "ui/canvas.glsl"
#include "lib/display.glsl"

uniform sampler2D picture;

void main() {
    vec4 ink = texture(picture, local);
#if HDR
    ink.rgb = srgb(tone_curve(ink.rgb));
#endif
    result = fill * min(ink, 1.0);
}
