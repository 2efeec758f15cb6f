#version 330
// A slain enemy's ink, thrown out in drops with glowing edges, which then fall.
#include "lib/fragment.glsl"

#include "lib/shapes.glsl"

const float DROPS = 9.0;

void main() {
    float left = 1.0 - age;
    vec2 fallen = local + vec2(0.0, 0.22 * age * age);
    float around = fract(clock_angle(fallen) + seed) * DROPS, luck = fract(floor(around) * 0.618 + seed);
    vec2 p = heading((fract(around) - 0.5) * TAU / DROPS) * length(fallen);
    float flown = (1.0 - 0.8 * left * left * left) * (0.45 + 0.3 * luck);
    float drop = taper(p, vec2(flown, 0.0), vec2(flown * (0.2 + 0.7 * age), 0.0), (0.05 + 0.06 * luck) * left, -0.01) * size;
    float body = inside(drop) * fade(0.8, 1.0, age);
    emit(color.rgb * body * (0.04 + smoothstep(-1.6, 0.0, drop)), body);
}
