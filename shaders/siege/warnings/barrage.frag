#version 330
// A cell to get out of: a striped square round a clock and a cross. It is calmer once it is empty.
#include "siege/warnings/mark.glsl"

void main() {
    vec2 p = on_cell(), slanted = abs(turned(p, TAU / 8.0));
    float square = rounded_box(p, vec2(19.5), 2.0), cell = within(square), border = cell * within(-square - mix(2.0, 4.2, OCCUPIED));
    float stripes = within(zigzag((p.x + p.y) / 11.0 - time * 0.8) * 7.8 - 1.7) * OCCUPIED;
    vec2 clock = countdown(10.6, 1.9);
    float crossed = within(max(min(slanted.x, slanted.y) - 1.3, max(slanted.x, slanted.y) - 6.0));
    // It fills from the middle as its time runs out.
    float filled = within(rounded_box(p, vec2(19.0 * ELAPSED), 2.0));
    vec3 light = color.rgb * cell * (0.03 + filled * mix(0.06, 0.2, OCCUPIED));
    light = mix(light, mix(color.rgb * 0.25, WHITE_HOT, clock.x), clock.y);
    light = mix(light, mix(color.rgb, WHITE_HOT, OCCUPIED), crossed);
    light = mix(light, mix(color.rgb, WHITE_HOT * 0.8, stripes), border);
    emit(light, max(cell * mix(0.3, 0.85, OCCUPIED), max(border, clock.y)));
}
