#version 330
// An Armored monster: a low, horned beetle under riveted plates, that trudges on six legs.
#include "monsters/monster.glsl"

void main() {
    vec2 p = posed(), beat = heading(WALKED * 0.4 + seed);
    vec3 steel = color.rgb, flesh = vec3(0.2, 0.02, 0.03);
    vec2 q = p - vec2(0.0, 0.018 * beat.x + 0.035 * beat.y * p.x);

    float legs = 9.0;
    for (float pair = -1.0; pair < 2.0; pair++) {
        vec2 own = pair == 0.0 ? -beat : beat;
        legs = min(legs, leg(p, vec2(pair * 0.36 - 0.1, -0.3), own, vec3(0.1, 0.1, -0.07), vec3(0.11, 0.085, 0.05)));
    }
    part(legs, flesh * 1.4, 0.08, 0.2);

    // The plates are bands of one dome, each lapping over the one behind.
    vec2 dome = q - vec2(-0.12, -0.3);
    float around = atan(dome.x, dome.y + 0.4) * 2.3, band = fract(around + 0.5), radius = length(dome / vec2(0.66, 0.62));
    part((radius - 1.0 - 0.4 * max(1.0 - abs(band - 0.45) * 4.2, 0.0)) * 0.4 + 9.0 * step(1.5, abs(around)) + 9.0 * step(dome.y, 0.1), BONE * 0.8, 0.06, 0.2);
    float shell = max((radius - 1.0 - 0.07 * (0.5 - band)) * 0.62, -0.07 - dome.y + 0.1 * abs(band - 0.5));
    part(shell, steel * (0.5 + 0.6 * (1.0 - band)), 0.3, 1.0);
    float seam = max(min(band, 1.0 - band) * (dome.y + 0.6) * 0.4 - 0.016, shell);
    paint(seam - 0.012, SOOT);
    kindle(seam + 0.005, BLIGHT * (0.5 + 2.0 * WOUNDS));
    float trim = max(abs(dome.y - 0.04) - 0.06, shell - 0.015);
    part(trim, steel * 0.55, 0.05, 0.6);
    kindle(max(length(vec2((fract(dome.x * 5.0) - 0.5) * 0.2, dome.y - 0.04)) - 0.026, trim), steel * 1.3);

    vec2 head = q - vec2(0.55, -0.25 + 0.02 * beat.x);
    part(limb(head, vec2(0.13, 0.02), vec2(0.3, 0.2), vec2(0.27, 0.56), vec3(0.13, 0.085, 0.005)), BONE, 0.1, 0.5);
    part(rounded_box(turned(head, 0.25), vec2(0.24, 0.19), 0.13), steel * 0.9, 0.16, 1.0);
    float visor = taper(head, vec2(-0.04, 0.04), vec2(0.17, -0.04), 0.042, 0.02);
    paint(visor - 0.03, SOOT);
    kindle(visor, GLARE * vec3(1.1, 0.35, 0.4));
    emit_monster(0.9);
}
