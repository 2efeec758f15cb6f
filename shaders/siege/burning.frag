#version 330
// Burning: a flame at an enemy's left shoulder, clear of its outline. It whitens with the stacks in params.x.
#include "lib/fragment.glsl"
#include "lib/shapes.glsl"
#include "links/fire.glsl"

const float MOST_STACKS = 20.0;

void main() {
    vec2 p = local * size - vec2(7.5 - size, size - 12.0);
    p.x += max(p.y, 0.0) * 0.17 * sin(p.y * 0.5 - time * 9.0 + seed);
    float flame = min(taper(p, vec2(0.0), vec2(0.0, 10.5), 4.6, 0.0), taper(vec2(abs(p.x), p.y), vec2(2.0, 0.0), vec2(4.8, 6.0), 2.6, 0.0));
    float heat = -flame * (0.17 + 0.1 * min(params.x / MOST_STACKS, 1.0));
    emit(fire(color.rgb, heat) * inside(flame), inside(flame - 1.2) * 0.9);
}
