#version 330
// A Normal monster: a horned red imp, mostly head, that waddles with its claws out.
#include "monsters/monster.glsl"

void main() {
    vec2 p = posed(), beat = heading(WALKED * 0.3 + seed);
    vec3 hide = color.rgb, dark = hide * 0.4;
    vec2 q = p - vec2(0.0, 0.07 * abs(beat.y));
    q.x -= (q.y + 0.3) * 0.07 * beat.x;

    part(limb(q, vec2(-0.25, -0.25), vec2(-0.58, -0.2), vec2(-0.74, 0.1 + 0.08 * beat.x), vec3(0.1, 0.055, 0.01)), dark, 0.08, 0.0);
    part(leg(p, vec2(0.08, -0.28), -beat, vec3(0.2, 0.15, 0.06), vec3(0.12, 0.075, 0.085)), dark, 0.1, 0.0);
    part(limb(q, vec2(0.36, 0.3), vec2(0.54, 0.48), vec2(0.5, 0.76), vec3(0.09, 0.065, 0.005)), BONE * 0.55, 0.08, 0.2);
    float trunk = melt(oval(q - vec2(-0.08, -0.12), vec2(0.33, 0.3)), oval(q - vec2(0.16, 0.12), vec2(0.42, 0.35)), 0.12);
    trunk = melt(trunk, leg(p, vec2(-0.14, -0.28), beat, vec3(0.2, 0.15, 0.06), vec3(0.14, 0.08, 0.09)), 0.05);
    part(trunk, mix(dark, hide, smoothstep(-0.5, 0.1, q.y)), 0.3, 0.5);
    radiance += GLARE * vec3(0.8, 0.3, 0.2) * WOUNDS * fade(0.0, 0.07, fissures(q * 2.2 + seed)) * covered(trunk + 0.05) * fade(-0.1, 0.1, q.x);
    part(limb(q, vec2(-0.03, 0.32), vec2(-0.24, 0.5), vec2(-0.17, 0.8), vec3(0.11, 0.08, 0.005)), BONE, 0.1, 0.3);

    vec2 mouth = q - vec2(0.29, -0.04);
    float maw = oval(mouth - vec2(0.0, mouth.x * mouth.x * 0.7), vec2(0.24, 0.105));
    paint(maw, SOOT);
    kindle(max(maw + 0.01, (0.02 + zigzag(mouth.x * 7.5) * 0.17 - abs(mouth.y - 0.01)) * 0.6), BONE);
    float eyes = min(scowl(q - vec2(0.17, 0.2), 0.105), scowl((q - vec2(0.44, 0.2)) * vec2(-1.0, 1.0), 0.085));
    paint(eyes - 0.035, SOOT);
    kindle(eyes, GLARE);
    part(limb(q, vec2(-0.15, -0.08), vec2(-0.1 + 0.12 * beat.x, -0.27), vec2(0.14 + 0.14 * beat.x, -0.3), vec3(0.085, 0.065, 0.03)), hide * 0.8, 0.08, 0.2);
    emit_monster(0.62);
}
