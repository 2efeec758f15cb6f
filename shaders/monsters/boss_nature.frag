#version 330
// The boss of Nature: a blighted tree that strides on its roots, with a stag's skull and a hollow heart.
#include "monsters/monster.glsl"

const vec3 BARK = vec3(0.15, 0.085, 0.05);

void main() {
    vec2 p = posed(), beat = heading(WALKED * 0.15);
    vec2 q = p - vec2(0.035 * beat.x * (p.y + 0.4), 0.02 * abs(beat.y)), both = vec2(abs(q.x), q.y);
    float grain = 0.6 + 0.9 * zigzag(q.x * 15.0 + zigzag(q.y * 2.7) * 1.8);

    vec2 mantle = q - vec2(0.0, 0.24);
    float leaves = zigzag(mantle.x * 9.0 + floor(mantle.y * 10.0) * 0.5) + fract(mantle.y * 10.0) * 0.6;
    float crown = oval(mantle, vec2(0.5, 0.24)) + (zigzag(q.x * 8.0 + zigzag(q.y * 7.0)) - 0.25) * 0.14;
    part(crown, color.rgb * 0.22 * (1.3 - leaves), 0.18, 0.0);

    vec2 feet = vec2(abs(p.x), p.y), own = beat * sign(p.x);
    part(leg(feet, vec2(0.4, -0.36), -own, vec3(0.06, 0.09, 0.05), vec3(0.06, 0.04, 0.012)), BARK * 0.6, 0.05, 0.0);
    float trunk = melt(taper(q, vec2(0.0, 0.16), vec2(0.0, -0.24), 0.25, 0.16), taper(feet, vec2(0.05, -0.24), vec2(0.4, -0.36), 0.08, 0.06), 0.06);
    trunk = melt(trunk, leg(feet, vec2(0.15, -0.28), own, vec3(0.07, 0.12, 0.06), vec3(0.1, 0.07, 0.035)), 0.05);
    part(trunk, BARK * grain * 1.3, 0.17, 0.0);
    float hollow = oval(q - vec2(0.02, -0.07), vec2(0.085, 0.14));
    paint(hollow - 0.025, SOOT);
    kindle(max(hollow, 0.012 - zigzag(q.y * 13.0 + both.x * 5.0) / 13.0), color.rgb * (0.8 - hollow * 22.0) * (0.8 + zigzag(time * 0.6) + WOUNDS));

    vec2 hand = vec2(0.68, -0.04 + 0.07 * own.x), fingers = both - hand;
    float arm = limb(both, vec2(0.24, 0.2), vec2(0.54, 0.22), hand, vec3(0.09, 0.05, 0.05));
    arm = min(arm, limb(vec2(abs(fingers.x), fingers.y), vec2(0.0), vec2(0.1, -0.1), vec2(0.07, -0.28), vec3(0.035, 0.024, 0.002)));
    arm = min(arm, min(taper(fingers, vec2(0.0), vec2(0.0, -0.31), 0.03, 0.002), taper(both, vec2(0.53, 0.22), vec2(0.68, 0.41), 0.04, 0.002)));
    part(arm, BARK * grain * 1.5, 0.06, 0.0);

    vec2 head = q - vec2(0.04, 0.36), face = vec2(abs(head.x), head.y);
    float antlers = limb(face, vec2(0.06, 0.08), vec2(0.36, 0.24), vec2(0.5, 0.54), vec3(0.04, 0.03, 0.003));
    antlers = min(antlers, min(taper(face, vec2(0.15, 0.14), vec2(0.12, 0.42), 0.026, 0.003), taper(face, vec2(0.29, 0.21), vec2(0.29, 0.52), 0.026, 0.003)));
    part(min(antlers, taper(face, vec2(0.36, 0.24), vec2(0.6, 0.3), 0.025, 0.003)), BONE * 0.8, 0.03, 0.1);
    part(melt(oval(head, vec2(0.145, 0.12)), taper(head, vec2(0.0), vec2(0.015, -0.22), 0.09, 0.04), 0.04), BONE * 1.1, 0.08, 0.3);
    float eye = scowl((face - vec2(0.068, 0.0)) * vec2(-1.0, 1.0), 0.034);
    paint(min(eye - 0.02, taper(face, vec2(0.022, -0.15), vec2(0.02, -0.2), 0.004, 0.012)), SOOT);
    kindle(eye, BLIGHT * 3.0 + 0.2);
    vec2 spores = fract(mantle * vec2(6.0, 7.0) + vec2(floor(mantle.y * 7.0) * 0.37, 0.0)) - 0.5;
    radiance += color.rgb * 1.6 * covered(length(spores) / 6.5 - 0.014) * covered(crown + 0.03) * step(0.0, min(arm, trunk) - 0.02) * step(0.17, face.x);
    emit_monster(0.7);
}
