#version 330
// Shafts of light that break from a point, lengthen and thin.
#include "lib/fragment.glsl"
#include "monsters/patterns.glsl"

void main() {
    float left = 1.0 - age, radius = length(local), turn = fract(clock_angle(local) + seed + age * 0.03) * 13.0;
    float luck = fract(floor(turn) * 0.618 + seed), reach = smoothstep(0.0, 0.3, age - 0.25 * luck) * (0.6 + 0.4 * luck) + 0.001;
    float shaft = fade(0.0, (0.08 + 0.2 * luck) * sqrt(left) + 0.001, zigzag(turn)), near = max(1.0 - radius / reach, 0.0);
    emit((color.rgb * shaft * near + color.rgb * 0.4 * near * near * near * near) * fade(0.6, 1.0, age), 0.0);
}
