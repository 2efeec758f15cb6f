#version 330
// Slowed: a snail's coil at an enemy's right shoulder, clear of its outline.
#include "lib/fragment.glsl"

const float RADIUS = 6.0, PITCH = 3.3;  // field pixels

void main() {
    vec2 p = local * size - (size - RADIUS - 2.0);
    float radius = length(p), coil = abs(fract(radius / PITCH - clock_angle(p) + time * 0.3) - 0.5) * PITCH - 0.8;
    emit(color.rgb * inside(max(coil, radius - RADIUS)), inside(radius - RADIUS - 1.2) * 0.9);
}
