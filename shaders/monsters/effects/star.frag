#version 330
// A critical hit: a jagged star that snaps open and hollows.
#include "lib/fragment.glsl"
#include "monsters/patterns.glsl"

void main() {
    float left = 1.0 - age, turn = fract(clock_angle(local) + seed) * 9.0, luck = fract(floor(turn) * 0.618 + seed);
    float point = 1.0 - zigzag(turn) * 2.0, reach = (0.42 + point * point * (0.25 + 0.33 * luck)) * (1.0 - 0.6 * left * left * left);
    float within = length(local) / reach, body = inside((within - 1.0) * reach * size * 0.6) * smoothstep(age * 0.8 + 0.1, age * 0.8 + 0.2, within);
    emit((color.rgb + 0.6 * fade(0.5, 0.9, within)) * body * fade(0.7, 1.0, age), body * 0.7 * left);
}
