#version 330
// A shield: a bubble of six-sided panes, which go out as it weakens and light up when it is struck.
// params.x: shield left, 0 to 1. params.z: 1 when hit, falling to 0.
#include "lib/fragment.glsl"
#include "lib/shapes.glsl"

void main() {
    vec2 p = local / (0.8 + 0.16 * params.x);
    float radius = length(p), edge = (radius - 1.0) * size * 0.9, curve = radius * radius * radius * radius;
    vec2 grid = p * (2.3 + curve * 0.7) + vec2(time * 0.25 + seed, 0.0), period = vec2(1.732, 1.0);
    vec2 one = mod(grid, period) - period * 0.5, other = mod(grid + period * 0.5, period) - period * 0.5;
    vec2 cell = dot(one, one) < dot(other, other) ? one : other;
    float kept = step(fract(dot(grid - cell, vec2(0.413, 0.677))), params.x * 1.05);
    float seam = smoothstep(-0.08, 0.0, hexagon(cell, 0.5)) * kept;
    float glint = fade(0.04, 0.07, abs(radius - 0.78)) * smoothstep(0.68, 0.74, dot(p, vec2(-0.6, 0.8)));
    float skin = 0.012 + curve * (0.2 * kept + seam * 0.55) + params.z * (0.08 + seam * 0.5) + glint * 1.2;
    emit(color.rgb * (skin * inside(edge) + inside(abs(edge) - 0.4) * (0.35 + 0.75 * params.x + params.z)) * color.a, 0.0);
}
