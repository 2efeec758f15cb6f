#version 330
// Gale's gust: bows of wind and streaks that sweep along +x, the way that the enemy is blown.
#include "lib/fragment.glsl"
#include "lib/noise.glsl"

void main() {
    float left = 1.0 - age, swept = 1.0 - left * left * left, light = 0.0;
    for (float bow = 0.0; bow < 3.0; bow++) {
        float reach = 0.36 + 0.1 * (3.0 - bow) * swept, across = local.y / reach;
        float tip = mix(0.0, 0.95 - bow * 0.24, swept), behind = (tip - across * across * 0.3 - local.x) * size;
        float thick = max(1.0 - across * across, 0.0);
        light += (inside(abs(behind) - 1.7 * thick) + 0.25 * step(0.0, behind) * fade(0.0, 10.0, behind)) * min(thick * 3.0, 1.0) * (1.0 - 0.25 * bow);
    }
    float lane = local.y * size / 9.0, chance = hash(vec2(floor(lane) * 7.0, seed));
    float tail = (swept * (0.4 + 0.5 * chance) - 0.45 - local.x) * 2.6;
    light += inside(abs(fract(lane) - 0.5) * 9.0 - 0.3) * step(0.0, tail) * fade(0.0, 1.0, tail) * step(abs(lane), 3.0) * 0.45;
    emit(color.rgb * light * fade(0.5, 1.0, age), 0.0);
}
