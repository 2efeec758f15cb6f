#version 330
// Where a lance will come down: a shield in a clock. It is hollow until a piece blocks the column.
#include "siege/warnings/mark.glsl"

void main() {
    vec2 p = on_cell(), m = vec2(abs(p.x), p.y);
    float shield = max(max(p.y - 10.0 + 0.25 * m.x, m.x - 8.5), (m.x * 1.05 - p.y - 11.5) * 0.69);
    float tick = min(segment(p, vec2(-4.0, 1.0), vec2(-1.0, -2.5)), segment(p, vec2(-1.0, -2.5), vec2(4.5, 4.5))) - 1.3;
    float cry = min(segment(p, vec2(0.0, 5.0), vec2(0.0, 0.0)), length(p + vec2(0.0, 4.3))) - 1.3;
    vec2 clock = countdown(16.8, 2.0);
    vec3 light = color.rgb * mix(within(abs(shield) - 1.1), within(shield) * (1.0 - within(tick)), OCCUPIED);
    light += WHITE_HOT * within(cry) * (1.0 - OCCUPIED);
    light = mix(light, mix(color.rgb * 0.2, WHITE_HOT, clock.x), clock.y);
    emit(light, within(length(p) - 19.8) * 0.85);
}
