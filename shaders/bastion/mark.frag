#version 330
// One cell of a marked shape. params: its neighbours in the shape, its style, as `Style` in
// stormgate/screens/bastion/field/marks.py, and how much it is filled.
#include "lib/fragment.glsl"
#include "bastion/outline.glsl"

const int DASHED = 1, STRUCK = 2, CORNERS = 3, BECKONING = 4;

void main() {
    vec2 p = local * 20.0, outward;
    int style = int(params.y + 0.5);
    float depth = depth_in(p, int(params.x + 0.5), 5.0, outward), off = abs(depth - 1.3) - 1.0, strength = 1.0;
    if (style == DASHED) off = max(off + 0.3, abs(fract((field.x + field.y) / 10.0 - time * 0.6) - 0.5) * 10.0 - 2.8);
    if (style == STRUCK) off = min(off, max(abs(abs(p.x) - abs(p.y)) * 0.7 - 1.7, abs(p.x) - 9.0));
    if (style == CORNERS) off = max(abs(depth - 1.9) - 1.5, 9.0 - min(abs(p.x), abs(p.y)));
    if (style == BECKONING) strength = 0.9 + 0.5 * sin(time * 4.0);
    float fill = params.z * step(0.0, depth) * (0.35 + exp(-depth / 6.0));
    emit(color.rgb * color.a * strength * (inside(off) + fill), max(inside(off - 1.3) * 0.8, style == STRUCK ? 0.75 * step(0.0, depth) : 0.0) * color.a);
}
