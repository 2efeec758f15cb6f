#version 330
// A bar with a cell for each round of a Forge's project. params.x: those done. params.y: all of them.
#include "works/glow.glsl"
#include "lib/shapes.glsl"

void main() {
    float edge = rounded_box(local * size, vec2(size - 1.5, 3.2), 2.0);
    float along = clamp(local.x * size / (size - 2.0) * 0.5 + 0.5, 0.0, 0.999) * params.y;
    float cell = inside(edge + 1.1) * inside(0.5 - (0.5 - abs(fract(along) - 0.5)) * 2.0 * size / params.y);
    float stripes = step(0.5, fract((local.x - local.y) * 3.0 - time));
    float lit = along < params.x ? 1.0 : along < params.x + 1.0 ? 0.1 + 0.4 * stripes : 0.03;
    emit_glow(color.rgb * (cell * lit + 0.5 * (inside(edge - 0.6) - inside(edge))), inside(edge - 1.2));
}
