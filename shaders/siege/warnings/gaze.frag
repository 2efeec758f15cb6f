#version 330
// A cell that will be turned to stone: an eye that opens, inside a round clock.
#include "siege/warnings/mark.glsl"

void main() {
    vec2 p = on_cell();
    float radius = length(p), lid = 2.5 + 6.0 * ELAPSED;
    float almond = (abs(p.y) - lid * (1.0 - p.x * p.x / 169.0)) * 0.75, eye = within(almond);
    vec2 clock = countdown(16.8, 2.0);
    float lashes = within(zigzag(clock_angle(p) * 12.0 + time * 0.3) * 10.0 - (22.0 - radius) * 0.5) * step(18.5, radius) * step(radius, 22.0);
    vec3 light = color.rgb * (0.03 * within(radius - 19.0) + lashes + within(abs(almond) - 0.8));
    light = mix(light, mix(color.rgb * 0.12, color.rgb * 0.8, within(radius - 6.5)) * (1.0 - within(oval(p, vec2(2.2, 5.8)))), eye);
    light = mix(light, mix(color.rgb * 0.15, color.rgb + 0.5, clock.x), clock.y);
    emit(light, max(within(radius - 19.5) * mix(0.65, 0.88, OCCUPIED), lashes));
}
