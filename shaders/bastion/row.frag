#version 330
// A full row: a thread through it, which lights from both towers as it charges. params: charge (0 to 1), its flare,
// and 1 while a piece of it is out: the thread is then grey and broken, and the gems are hollow.
#include "lib/fragment.glsl"
#include "lib/shapes.glsl"
#include "bastion/arena.glsl"

flat in vec2 reach;

void main() {
    vec2 p = abs(local) * reach;
    float inwards = 1.0 - p.x / arena.x, within = step(0.0, inwards), filled = step(inwards, params.x);
    float thread = (inside(p.y - 0.55) + 0.1 * exp(-p.y * 0.3)) * mix(0.14, 0.95, filled);
    float spark = max(1.0 - length(vec2((inwards - params.x) * arena.x * 0.4, p.y)) / 5.0, 0.0) * step(params.x, 0.999);
    float flare = params.y * (0.22 * inside(p.y - 17.0) + 1.6 * inside(p.y - 2.0));
    float gem = diamond(vec2(p.x - arena.x - 9.0, p.y), vec2(6.5, 12.0));
    float light = (thread + spark * spark * 3.0 + flare) * within + inside(gem) * (0.25 + 1.5 * params.x + 2.0 * params.y);
    float dashes = within * step(0.5, fract(p.x / 10.0)), broken = inside(p.y - 0.5) * dashes + inside(abs(gem) - 0.6);
    emit(mix(color.rgb * light, vec3(0.16) * broken, params.z), max(inside(gem - 1.5), inside(p.y - 1.6) * mix(within, dashes, params.z) * 0.5));
}
