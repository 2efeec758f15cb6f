#version 330
// A rick of hay.
#include "hex/paint.glsl"

void main() {
    float reach = 0.95 * sqrt(max(1.0 - local.y, 0.0)) * min(1.25 - local.y * 0.7, 1.0), around = local.x / (reach + 0.05);
    float straw = grain(vec2(around * 12.0, local.y * 4.0) + seed * 9.0).a;
    float edge = max((abs(local.x) - reach) * params.x, -local.y - 0.2 * (1.0 - local.x * local.x));
    paint(color.rgb * max(0.55 - 0.55 * around, 0.1) * (0.2 + straw + 0.6 * local.y), inside(edge * size), 0.0);
}
