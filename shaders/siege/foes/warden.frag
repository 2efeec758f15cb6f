#version 330
// A Warden: a horned helm behind a kite shield, with two ward stones circling it.
#include "siege/foes/foe.glsl"

void main() {
    vec2 p = posed(), m = mirrored(p);
    kindle(diamond(m - vec2(0.68, 0.2 * sin(time * 2.6 + seed) * sign(p.x)), vec2(0.08, 0.17)), color.rgb * 0.8);
    outline = diamond(m - vec2(0.68, 0.2 * sin(time * 2.6 + seed) * sign(p.x)), vec2(0.1, 0.2));
    part(limb(m, vec2(0.16, 0.42), vec2(0.42, 0.52), vec2(0.36, 0.84), vec3(0.09, 0.065, 0.0)), BONE * 0.7, 0.08, 0.3);
    part(melt(oval(p - vec2(0.0, 0.36), vec2(0.29, 0.27)), oval(p - vec2(0.0, 0.08), vec2(0.54, 0.2)), 0.08), HIDE, 0.22, 0.8);
    glare(m - vec2(0.125, 0.38), 0.1);
    vec2 q = m + vec2(0.0, 0.06 * bite());
    float kite = max(max(q.y - 0.2 + 0.2 * q.x, q.x - 0.44), (q.x * 1.15 - q.y - 0.74) * 0.66);
    part(kite, mix(IRON * 2.2, vec3(0.015, 0.03, 0.09), smoothstep(0.05, 0.09, -kite)), 0.09, 1.0);
    kindle(abs(diamond(q + vec2(0.0, 0.17), vec2(0.15, 0.24))) - 0.03, color.rgb);
    emit_foe(p, 1.0);
}
