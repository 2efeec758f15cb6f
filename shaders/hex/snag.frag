#version 330
// A dead tree.
#include "hex/paint.glsl"
#include "lib/shapes.glsl"

void main() {
    vec2 p = vec2(local.x * params.x * sign(fract(seed * 0.37) - 0.499), local.y);
    p.x += 0.035 * sin(p.y * 9.0 + seed);
    p.y += 0.02 * sin(p.x * 24.0 + seed);
    float trunk = taper(p, vec2(0.0, 0.03), vec2(0.05, 0.94), 0.075, 0.008);
    float limbs = min(taper(p, vec2(0.0, 0.34), vec2(-0.36, 0.7), 0.04, 0.006), taper(p, vec2(0.03, 0.5), vec2(0.38, 0.8), 0.035, 0.006));
    float twigs = min(taper(p, vec2(-0.18, 0.53), vec2(-0.17, 0.84), 0.02, 0.005), taper(p, vec2(0.2, 0.65), vec2(0.42, 0.6), 0.018, 0.005));
    float edge = min(trunk, min(limbs, twigs)) * size;
    paint(color.rgb * (0.25 + 1.5 * local.y) * (local.x < 0.0 ? 1.2 : 0.55), inside(edge), 0.5 * inside(edge - 0.7));
}
