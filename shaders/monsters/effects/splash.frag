#version 330
// A crown of water: a ring that spreads, and drops that leap from it.
#include "lib/fragment.glsl"
#include "lib/shapes.glsl"

const float DROPS = 11.0;

void main() {
    float left = 1.0 - age, front = 1.0 - left * left * left, radius = length(local);
    float around = fract(clock_angle(local) + seed) * DROPS, luck = fract(floor(around) * 0.618 + seed);
    vec2 p = heading((fract(around) - 0.5) * TAU / DROPS) * radius;
    float far = front * (0.6 + 0.32 * luck);
    float drop = taper(p, vec2(far * (0.55 + 0.4 * age), 0.0), vec2(far + 0.001, 0.0), 0.005, (0.05 + 0.06 * fract(luck * 5.0)) * sqrt(left));
    float water = melt(drop, abs(radius - front * 0.52) - 0.1 * left * left + 0.025, 0.08 * left + 0.001) * size;
    float body = inside(water) * fade(0.7, 1.0, age);
    emit((color.rgb + 0.4 * fade(-1.4, -0.4, water)) * body, body * 0.7);
}
