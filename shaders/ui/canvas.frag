#version 330
// The interface is drawn after the tone curve, so its colours are the theme's own.
#include "lib/glyph.glsl"
#include "lib/shapes.glsl"
#include "ui/kinds.glsl"

uniform float time;
uniform sampler2D icon_atlas;

in vec2 local;
flat in vec2 half_size;
flat in vec4 fill;
flat in vec4 border;
flat in vec4 style;  // corner radius, border width, glow (below zero it pulses), kind

out vec4 result;

vec4 solid(vec4 paint) { return vec4(paint.rgb * paint.a, paint.a); }

vec4 box(float pixel) {
    float edge = rounded_box(local, half_size, min(style.x, min(half_size.x, half_size.y)));
    float within = clamp(0.5 - edge / pixel, 0.0, 1.0);
    float on_border = style.y > 0.0 ? clamp(0.5 + (edge + style.y) / pixel, 0.0, 1.0) : 0.0;
    // A little lighter at the top, as if lit from the sky.
    vec4 body = solid(vec4(fill.rgb * (1.0 - 0.1 * local.y / half_size.y), fill.a));
    body = solid(border) * on_border + body * (1.0 - border.a * on_border);
    float near = style.z != 0.0 ? clamp(1.0 - edge / abs(style.z), 0.0, 1.0) : 0.0;
    float beat = style.z < 0.0 ? 0.65 + 0.35 * sin(time * 4.0) : 1.0;
    return body * within + solid(border) * near * near * 0.4 * beat * (1.0 - within);
}

void main() {
    float kind = style.w, pixel = length(dFdx(local)), texels = texels_per_pixel(local);
    if (kind < ICON - 0.5) {
        // A touch bolder than the outline: light text on dark looks thin.
        result = solid(fill) * clamp(0.56 + glyph_depth(local, kind) / texels, 0.0, 1.0);
    } else if (kind < BOX - 0.5) {
        // The atlas's range of values spans half an icon's width.
        float depth = (textureLod(icon_atlas, local, 0.0).r - 0.5) * 0.5 * (border.z - border.x);
        result = solid(fill) * clamp(0.5 + depth / pixel, 0.0, 1.0);
    } else if (kind < EDGE_GLOW - 0.5) {
        result = box(pixel);
    } else {
        float near = clamp(1.0 + rounded_box(local, half_size, style.x) / style.x, 0.0, 1.0);
        result = solid(fill) * near * near;
    }
}
