#version 330
// Thorny vines that whip outwards over the ground, curl and wither.
#include "lib/fragment.glsl"
#include "monsters/patterns.glsl"

void main() {
    float left = 1.0 - age, radius = length(local), count = floor(5.0 + size * 0.08);
    float turn = fract(clock_angle(local) + seed + radius * radius * 0.09 + 0.012 * sin(radius * 13.0) / (radius + 0.2)) * count;
    float luck = fract(floor(turn) * 0.618 + seed), reach = (1.0 - left * left * left * left) * (0.72 + 0.26 * luck);
    float aside = (fract(turn) - 0.5) * TAU / count * radius * size, along = radius / max(reach, 0.01);
    float thorn = max(fract(radius * size * 0.13 + step(0.0, aside) * 0.5) - 0.6, 0.0) * 7.0;
    float vine = max(abs(aside) - ((1.0 - along) * 2.2 + 0.3 + thorn) * fade(0.6, 1.0, age), (radius - reach) * size);
    float shown = fade(0.8, 1.0, age);
    emit(color.rgb * (aside < 0.0 ? 1.0 : 0.45) * (0.35 + 0.8 * along) * inside(vine) * shown, inside(vine - 0.7) * shown);
}
