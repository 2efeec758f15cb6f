#version 330
// An arrowhead that nods over a place that can be visited.
#include "works/glow.glsl"

void main() {
    vec2 p = local - vec2(0.0, 0.2 * sin(time * 3.2 + seed));
    float edge = max(dot(vec2(abs(p.x), p.y), vec2(0.8, -0.6)) - 0.3, p.y - 0.36 - 0.25 * abs(p.x)) * size;
    emit_glow(color.rgb * inside(edge) * (0.8 + 0.5 * p.y), inside(edge - 1.2));
}
