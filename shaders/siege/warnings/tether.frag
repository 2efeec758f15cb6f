#version 330
// A dashed line that ends in an arrowhead: from the Lancer to his column, and from an enemy to where a gust will take it.
#include "siege/warnings/line.glsl"

void main() {
    float head = segment(vec2(local.x - size, abs(local.y)), vec2(0.0), vec2(-6.0, 5.5)) - 1.1;
    vec2 way = max(dashes(), vec2(inside(head), 0.6 * inside(head - 1.0)));
    emit(color.rgb * way.x, way.y);
}
