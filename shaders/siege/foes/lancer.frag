#version 330
// The Lancer: a winged knight who holds a great lance point down, and draws it back to throw.
#include "siege/foes/foe.glsl"

void main() {
    vec2 p = posed(), m = mirrored(p);
    wing(turned(m - vec2(0.12, 0.16), 0.17 * sin(time * 2.8 + seed) - 0.12 - 0.2 * WINDUP), 0.8);
    vec2 q = p + vec2(0.05 * sin(p.y * 7.0 + time * 3.0) * fade(-0.6, 0.1, p.y), 0.0);
    float cloak = max((abs(q.x) - 0.2 + 0.2 * q.y) * 0.95, max(q.y - 0.2, (-q.y - 0.56 + 0.36 * zigzag(q.x * 6.0)) * 0.5));
    part(cloak, HIDE, 0.14, 0.2);
    part(max(oval(p - vec2(0.0, 0.1), vec2(0.2, 0.26)), (m.x - p.y - 0.2) * 0.7), IRON, 0.16, 1.0);
    vec2 grip = vec2(0.03, -0.08 + 0.14 * WINDUP);
    part(limb(m, vec2(0.24, 0.2), vec2(0.31, 0.0), grip, vec3(0.065, 0.05, 0.045)), IRON * 0.8, 0.06, 0.8);
    part(melt(oval(m - vec2(0.24, 0.24), vec2(0.13, 0.09)), taper(m, vec2(0.28, 0.27), vec2(0.4, 0.44), 0.05, 0.0), 0.03), IRON * 1.4, 0.08, 1.0);
    part(limb(m, vec2(0.08, 0.47), vec2(0.2, 0.56), vec2(0.16, 0.8), vec3(0.045, 0.035, 0.0)), BONE * 0.8, 0.04, 0.4);
    part(melt(diamond(p - vec2(0.0, 0.42), vec2(0.15, 0.27)), oval(p - vec2(0.0, 0.43), vec2(0.125, 0.13)), 0.02), IRON * 1.3, 0.12, 1.0);
    float visor = min(segment(m, vec2(0.0, 0.4), vec2(0.095, 0.45)), segment(m, vec2(0.0, 0.4), vec2(0.0, 0.3)));
    paint(visor - 0.028, HOLLOW);
    kindle(visor - 0.014, color.rgb * 1.3);

    vec2 held = m - vec2(0.0, grip.y);
    float blade = max(max((held.x - 0.095 - 0.115 * held.y) * 0.98, held.y + 0.06 + held.x * 0.4), -held.y - 0.84);
    float guard = min(taper(held, vec2(0.0, -0.08), vec2(0.2, -0.02), 0.035, 0.0), segment(held, vec2(0.0, 0.14), vec2(0.0)) - 0.025);
    part(min(blade, guard), vec3(0.42, 0.33, 0.2), 0.06, 1.0);
    kindle(blade + 0.035 - 0.025 * WINDUP, color.rgb * (0.5 + WINDUP));
    emit_foe(p, 1.0);
}
