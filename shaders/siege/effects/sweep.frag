#version 330
// A gust as it blows: long bows of wind that cross the arena. See beam.vert.
#include "lib/fragment.glsl"

void main() {
    float lane = local.y * size / 34.0, luck = fract(floor(lane) * 0.618 + seed);
    float behind = (age * (1.3 + 0.7 * luck) + 0.5 * luck - local.x) * 1.8;
    float off = abs(fract(lane) - 0.5 + 0.28 * sin(local.x * 7.0 + luck * 9.0)) * 34.0;
    float streak = inside(off - 2.2 * behind * (1.0 - behind) * 4.0 + 0.5) * step(0.0, behind) * step(behind, 1.0);
    emit(color.rgb * streak * (1.0 - behind) * fade(0.5, 1.0, age) * smoothstep(0.0, 0.06, local.x) * fade(0.85, 0.95, local.x), 0.0);
}
