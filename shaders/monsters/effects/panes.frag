#version 330
// A shield bursts: its six-sided panes fly apart and tumble.
#include "lib/fragment.glsl"
#include "lib/shapes.glsl"

const float PANES = 10.0;

void main() {
    float left = 1.0 - age, around = fract(clock_angle(local) + seed) * PANES, luck = fract(floor(around) * 0.618 + seed);
    float flown = 0.52 + (1.0 - left * left * left) * (0.15 + 0.2 * luck);
    vec2 p = heading((fract(around) - 0.5) * TAU / PANES) * length(local) - vec2(flown, 0.0);
    p = turned(p, luck * 6.0 + age * 3.0) * vec2(1.0, 1.0 + age * 1.5);
    float pane = hexagon(p, 0.125 * sqrt(left)) * size;
    emit(color.rgb * (inside(pane) * 0.35 + inside(abs(pane) - 0.4) * 1.2) * fade(0.6, 1.0, age), 0.0);
}
