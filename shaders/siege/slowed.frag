#version 330
// Slowed: a coil of roots that has wound itself about an enemy.
#include "lib/fragment.glsl"

void main() {
    float radius = length(local), turn = clock_angle(local) * TAU, swing = 0.07 * sin(turn * 5.0 + time * 1.5 + seed);
    float coil = (min(abs(radius - 0.74 - swing), abs(radius - 0.74 + swing))) * size - 0.7;
    float low = fade(-0.1, 0.45, local.y);
    emit(color.rgb * inside(coil) * low, inside(coil - 0.9) * low * 0.7);
}
