#version 330
// A Blot: a falling drop of ink with a grin, which sheds beads from its tail.
#include "siege/foes/foe.glsl"

void main() {
    vec2 p = posed(), q = p;
    q.x += 0.16 * smoothstep(0.0, 0.9, p.y) * sin(p.y * 6.0 - time * 6.0 + seed);
    float shed = fract(time * 0.9 + seed * 0.37);
    float drop = melt(oval(q + vec2(0.0, 0.06), vec2(0.54, 0.5)), taper(q, vec2(0.0, 0.2), vec2(0.0, 0.88), 0.3, 0.01), 0.16);
    drop = melt(drop, length(mirrored(q) - vec2(0.36 + 0.08 * shed, 0.2 + 0.62 * shed)) - 0.13 * (1.0 - shed), 0.08);
    part(drop, HIDE, 0.42, 1.0);
    glare(mirrored(p) - vec2(0.22, 0.04), 0.16);
    maw(p - vec2(0.0, -0.28 + p.x * p.x * 0.7), vec2(0.29, 0.1 + 0.09 * bite()), 4.0);
    emit_foe(p, 1.0);
}
