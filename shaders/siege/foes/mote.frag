#version 330
// A Mote: a spinning burr of four hooks round one eye.
#include "siege/foes/foe.glsl"

void main() {
    vec2 p = posed();
    float radius = length(p), turn = clock_angle(p) * 4.0 + radius * 0.7 + time * (3.0 + 4.0 * GNAWING) + seed;
    float hooks = max(zigzag(turn) * radius * 1.4 - 0.4 * (0.92 - radius), radius - 0.92);
    part(melt(radius - 0.42, hooks, 0.08), HIDE, 0.3, 0.6);
    stare(p, 0.25);
    emit_foe(p, 1.0);
}
