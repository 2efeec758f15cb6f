#version 330
// A Stealth monster: a tall, masked stalker with scythes for arms, that creeps along on stilts.
#include "monsters/monster.glsl"

float scythe(vec2 p) {
    float arm = limb(p, vec2(0.0), vec2(0.15, -0.17), vec2(0.35, 0.1), vec3(0.065, 0.045, 0.045));
    float blade = max(length(p - vec2(0.27, -0.18)) - 0.34, 0.35 - length(p - vec2(0.13, -0.21)));
    return min(arm, max(blade, 0.3 - p.x));
}

void main() {
    // It lingers on each foot, and then steps quickly.
    float creep = WALKED * 0.17 + seed;
    vec2 p = posed(), beat = heading(creep + 0.35 * sin(creep * 2.0));
    vec3 hide = color.rgb, dark = hide * 0.5;
    vec2 q = p - vec2(0.03 * beat.y, 0.04 * abs(beat.y));

    part(leg(p, vec2(-0.12, -0.04), -beat, vec3(0.3, 0.22, 0.14), vec3(0.085, 0.055, 0.025)), dark, 0.05, 0.0);
    part(scythe(q - vec2(0.14, 0.38 + 0.04 * beat.x)), hide * 0.5, 0.05, 0.5);
    float cloak = taper(q, vec2(-0.02, 0.36), vec2(-0.3, -0.05), 0.15, 0.24);
    cloak = max(cloak, (-0.02 - q.y - 0.5 * zigzag(q.x * 6.0 - q.y * 3.0 + 0.1 * beat.x)) * 0.4);
    part(cloak, dark, 0.15, 0.0);
    float trunk = limb(q, vec2(-0.14, -0.02), vec2(-0.03, 0.3), vec2(0.14, 0.5), vec3(0.1, 0.15, 0.07));
    part(melt(trunk, leg(p, vec2(-0.14, -0.04), beat, vec3(0.3, 0.22, 0.14), vec3(0.1, 0.06, 0.028)), 0.04), hide, 0.09, 0.4);

    vec2 head = q - vec2(0.17, 0.58);
    part(melt(length(head) - 0.18, taper(head, vec2(-0.05, 0.05), vec2(-0.44, 0.32), 0.14, 0.005), 0.05), hide * 0.9, 0.14, 0.4);
    part(taper(head, vec2(0.06, 0.01), vec2(0.17, -0.2), 0.125, 0.02), vec3(0.8, 0.78, 0.85), 0.08, 0.4);
    float eye = scowl(head - vec2(0.09, 0.0), 0.06);
    paint(eye - 0.025, SOOT);
    kindle(eye, BLIGHT * 2.5 + 0.2);
    vec2 arm = q - vec2(0.0, 0.26 - 0.04 * beat.x);
    part(scythe(arm), mix(hide, vec3(0.85), smoothstep(0.3, 0.4, arm.x)), 0.05, 1.0);
    emit_monster(0.5);
}
