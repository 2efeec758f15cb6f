#version 330
// The seal that a boss rises through: two rings of runes, which are drawn round and then burn out.
#include "lib/fragment.glsl"
#include "monsters/patterns.glsl"

void main() {
    vec2 p = local * vec2(1.0, 1.5);
    float radius = length(p), turn = clock_angle(p), runes = fract(turn + age * 0.12) * 20.0, luck = fract(floor(runes) * 0.618);
    float rings = min(min(abs(radius - 0.95), abs(radius - 0.76)), abs(radius - 0.42 - 0.66 * zigzag((turn - age * 0.1) * 7.0)) * 0.6) * size - 0.7;
    float stroke = abs(fract(runes) - 0.5 + (zigzag(radius * (5.0 + 9.0 * luck) + luck) - 0.25) * 0.7) * 0.2 * size - 0.7;
    float line = inside(min(rings, max(stroke, (abs(radius - 0.855) - 0.06) * size))) * smoothstep(turn, turn + 0.03, age * 4.0);
    float shown = smoothstep(0.0, 0.08, age) * fade(0.7, 1.0, age);
    emit(color.rgb * (line + 0.05 * step(radius, 0.95)) * shown, 0.65 * fade(0.7, 1.0, radius) * shown);
}
