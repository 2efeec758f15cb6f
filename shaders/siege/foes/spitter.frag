#version 330
// A Spitter: a bat that is mostly jaws, which gape and fill with fire before it spits.
#include "siege/foes/foe.glsl"

void main() {
    vec2 p = posed(), m = mirrored(p);
    wing(turned(m - vec2(0.18, 0.04), 0.38 * sin(time * 8.0 + seed) - 0.08), 0.76);
    float gape = 0.16 + 0.11 * max(WINDUP, bite());
    part(limb(m, vec2(0.2, -0.1), vec2(0.19 + gape, -0.36), vec2(gape - 0.04, -0.66), vec3(0.1, 0.07, 0.0)), BONE * 0.7, 0.07, 0.4);
    float head = melt(oval(p - vec2(0.0, 0.1), vec2(0.35, 0.3)), length(p + vec2(0.0, 0.2)) - gape - 0.08, 0.1);
    part(melt(head, taper(m, vec2(0.16, 0.28), vec2(0.27, 0.64), 0.12, 0.0), 0.05), HIDE, 0.28, 0.8);
    glare(m - vec2(0.15, 0.16), 0.11);
    maw(p + vec2(0.0, 0.21), vec2(gape * 1.1, gape), 3.0);
    radiance += color.rgb * (0.3 + WINDUP) * fade(0.2, 0.7, length(p + vec2(0.0, 0.21)) / gape);
    emit_foe(p, 1.0);
}
