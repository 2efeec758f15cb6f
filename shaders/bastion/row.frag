#version 330
// A full row: rails along it, which fill from both towers as it charges. params: charge (0 to 1), and its flare.
#include "lib/fragment.glsl"
#include "lib/shapes.glsl"
#include "bastion/arena.glsl"

flat in vec2 reach;

void main() {
    vec2 p = abs(local) * reach;
    float inwards = 1.0 - p.x / arena.x, within = step(0.0, inwards), filled = step(inwards, params.x);
    float off_rail = abs(p.y - 13.7), dashes = step(0.4, fract(p.x / 12.0 + time * 0.8));
    float rail = inside(off_rail - 0.8) * within * dashes * mix(0.35, 1.7, filled);
    float head = exp(-abs(inwards - params.x) * 40.0) * step(params.x, 0.999) * (0.15 + inside(off_rail - 1.8) * 2.0);
    float wash = within * inside(p.y - 17.0) * (0.03 * filled + 0.4 * params.y);
    float gem = diamond(vec2(p.x - arena.x - 9.0, p.y), vec2(6.5, 12.0));
    float light = rail + head * within + wash + inside(gem) * (0.5 + 1.6 * params.x + 2.0 * params.y);
    emit(color.rgb * light, max(inside(gem - 1.5), inside(off_rail - 1.7) * within * dashes * 0.6));
}
