#version 330
// A Bomber: a ribbed bell that pulses like a jellyfish, with its bombs hanging under it.
#include "siege/foes/foe.glsl"

void main() {
    vec2 p = posed();
    float pulse = sin(time * 3.2 + seed);
    for (float bomb = -1.0; bomb < 2.0; bomb++) {
        vec2 at = vec2(bomb * 0.42 + 0.06 * sin(time * 2.6 + seed + bomb), -0.56 + 0.14 * abs(bomb));
        float radius = 0.13 + 0.06 * WINDUP;
        part(min(segment(p, vec2(bomb * 0.34, 0.0), at) - 0.025, distance(p, at) - radius), IRON * 0.7, 0.12, 1.0);
        kindle(distance(p, at) - radius * 0.62, color.rgb * (0.55 + WINDUP));
    }
    vec2 q = (p - vec2(0.0, 0.02)) * vec2(1.0 - 0.05 * pulse, 1.0 + 0.07 * pulse), m = mirrored(q);
    part(min(taper(m, vec2(0.3, 0.4), vec2(0.48, 0.72), 0.1, 0.0), taper(m, vec2(0.0, 0.45), vec2(0.0, 0.82), 0.1, 0.0)), BONE * 0.6, 0.08, 0.3);
    float bell = max(oval(q, vec2(0.76, 0.56)), (-q.y - 0.16 + 0.24 * zigzag(q.x * 3.0 + 0.5)) * 0.8);
    part(bell, HIDE, 0.36, 1.0);
    kindle(max(bell, abs(q.y - 0.02) - 0.04), livery() * 0.6);
    glare(m - vec2(0.15, 0.23), 0.11);
    glare(m - vec2(0.42, 0.21), 0.075);
    emit_foe(p, 1.0);
}
