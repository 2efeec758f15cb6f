#version 330
// The boss of Fire: a winged fiend of black slag, with a furnace for a heart and a crown of flame.
#include "monsters/monster.glsl"
#include "links/fire.glsl"

const vec3 SLAG = vec3(0.07, 0.018, 0.02);

void main() {
    vec2 p = posed(), beat = heading(WALKED * 0.16);
    vec2 q = p - vec2(0.015 * beat.x, 0.025 * abs(beat.y)), both = vec2(abs(q.x), q.y);

    vec2 wing = both - vec2(0.12, 0.16);
    wing.y -= wing.x * 0.14 * sin(time * 2.2);
    vec2 fan = wing - vec2(0.42, 0.52);
    float spread = atan(fan.x, -fan.y) * 1.9, rib = zigzag(spread);
    float sail = max(length(fan) - 0.66 + 0.13 * (spread + 0.3) * 0.6 + 0.5 * rib * (1.0 - rib), max(dot(fan, vec2(-0.78, 0.62)), dot(fan, vec2(0.26, 0.96))));
    part(sail, color.rgb * vec3(0.3, 0.12, 0.1), 0.03, 0.0);
    radiance += color.rgb * vec3(0.7, 0.45, 0.3) * covered(sail) * length(fan) * length(fan) * rib * 5.0;
    paint(max(rib * length(fan) * 0.5 - 0.008, sail), SLAG);
    part(min(limb(wing, vec2(0.0), vec2(0.42, 0.52), vec2(0.84, 0.41), vec3(0.05, 0.03, 0.004)), taper(fan, vec2(0.0), vec2(-0.04, 0.15), 0.03, 0.002)), SLAG * 1.6, 0.04, 0.4);

    vec2 feet = vec2(abs(p.x), p.y), own = beat * sign(p.x);
    float legs = leg(feet, vec2(0.17, -0.24), own, vec3(0.03, 0.11, 0.08), vec3(0.12, 0.085, 0.07));
    part(legs, SLAG, 0.1, 0.2);
    radiance += color.rgb * covered(legs + 0.015) * fade(0.0, 0.1, fissures(feet * 6.0)) * fade(-0.7, -0.3, p.y);
    float trunk = melt(oval(q - vec2(0.0, 0.1), vec2(0.31, 0.22)), taper(q, vec2(0.0, 0.05), vec2(0.0, -0.22), 0.22, 0.15), 0.06);
    part(trunk, SLAG * 1.3, 0.18, 0.5);
    float heart = length(q - vec2(0.04, 0.02)), heat = 0.8 + 0.4 * zigzag(time * 0.7) + WOUNDS;
    radiance += color.rgb * heat * covered(trunk + 0.02) * fade(0.0, 0.1, fissures(q * 5.0)) * fade(-0.1, 0.6, heart) * 1.6;
    kindle(diamond(q - vec2(0.04, 0.0), vec2(0.075, 0.11)), fire(color.rgb, 1.0 - heart * 8.0) * 1.8);

    vec2 hand = vec2(0.45, -0.26 + 0.05 * beat.x * sign(q.x));
    float arm = limb(both, vec2(0.29, 0.17), vec2(0.43, -0.04), hand, vec3(0.115, 0.07, 0.085));
    vec2 fist = both - hand;
    float claws = taper(vec2(abs(abs(fist.x) - 0.03) - 0.025, fist.y), vec2(0.0), vec2(0.005, -0.19), 0.03, 0.002);
    part(min(claws, taper(both, vec2(0.32, 0.22), vec2(0.46, 0.39), 0.05, 0.003)), BONE, 0.03, 0.3);
    part(arm, SLAG * 1.5, 0.09, 0.5);
    radiance += color.rgb * covered(arm + 0.015) * fade(0.0, 0.1, fissures(both * 6.0)) * fade(-0.35, 0.15, q.y);

    vec2 head = q - vec2(0.05, 0.33), face = vec2(abs(head.x), head.y);
    float tongues = noise(vec2(head.x * 20.0, head.y * 6.0 - time * 3.0));
    float blaze = taper(head, vec2(0.0, 0.1), vec2(-0.03, 0.44), 0.13, 0.02) + (0.5 - tongues) * 0.13;
    part(blaze, vec3(0.0), 0.1, 0.0);
    kindle(blaze, fire(color.rgb, -blaze * 8.0) * 1.6);
    part(limb(face, vec2(0.09, 0.06), vec2(0.25, 0.17), vec2(0.22, 0.42), vec3(0.06, 0.048, 0.003)), BONE, 0.05, 0.4);
    part(taper(head, vec2(0.0, 0.02), vec2(0.01, -0.1), 0.14, 0.075), SLAG * 1.8, 0.1, 0.5);
    kindle(scowl((face - vec2(0.066, 0.02)) * vec2(-1.0, 1.0), 0.042), GLARE * 1.3);
    kindle(max(abs(head.y + 0.09) - 0.01 - 0.05 * zigzag(head.x * 24.0), face.x - 0.065), color.rgb * 2.0);
    emit_monster(0.55);
}
