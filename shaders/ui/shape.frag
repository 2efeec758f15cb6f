#version 330
// Boxes, lines and the glow at the field's edges.
#include "lib/shapes.glsl"
#include "ui/canvas.glsl"

flat in float beat;

void main() {
    float pixel = length(dFdx(local));
    float edge = rounded_box(local, half_size, min(style.x, min(half_size.x, half_size.y)));
    if (style.w > EDGE_GLOW - 0.5) {
        float near = clamp(1.0 + edge / style.x, 0.0, 1.0);
        result = solid(fill) * near * near;
        return;
    }
    float within = clamp(0.5 - edge / pixel, 0.0, 1.0);
    float on_border = style.y > 0.0 ? clamp(0.5 + (edge + style.y) / pixel, 0.0, 1.0) : 0.0;
    // A little lighter at the top, as if lit from the sky.
    vec4 body = solid(vec4(fill.rgb * (1.0 - 0.1 * local.y / half_size.y), fill.a));
    body = solid(border) * on_border + body * (1.0 - border.a * on_border);
    float near = style.z != 0.0 ? clamp(1.0 - edge / abs(style.z), 0.0, 1.0) : 0.0;
    result = body * within + solid(border) * near * near * 0.4 * beat * (1.0 - within);
}
