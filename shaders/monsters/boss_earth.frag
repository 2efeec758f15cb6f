#version 330
// The boss of Earth: a mountain on its knuckles, with crystals growing from its back.
#include "monsters/monster.glsl"

const vec3 ROCK = vec3(0.27, 0.19, 0.14);

// A block with its corners knocked off.
float boulder(vec2 p, vec2 half_size, float skew) {
    p = abs(p + skew * vec2(p.y, -p.x)) - half_size;
    return max(max(p.x, p.y), (p.x + p.y + min(half_size.x, half_size.y) * 0.6) * 0.707);
}

void crystal(vec2 p, float lean, float height) {
    p += lean * vec2(-p.y, p.x);
    float shape = max(max(abs(p.x) - height * 0.17, abs(p.x) * 0.85 + (p.y - height) * 0.53), -p.y);
    part(shape, vec3(0.0), 0.02, 0.0);
    kindle(shape, color.rgb * (p.x < 0.0 ? 1.3 : 0.5) * (0.3 + p.y / height));
}

void arm(vec2 p, vec2 shoulder, vec2 beat, float shade) {
    vec2 fist = vec2(shoulder.x + 0.08 - 0.13 * beat.x, FLOOR + 0.19 + 0.13 * max(beat.y, 0.0));
    part(taper(p, shoulder, fist, 0.12, 0.1), ROCK * shade * 0.5, 0.1, 0.0);
    float forearm = boulder(p - fist, vec2(0.17, 0.2), 0.12 * beat.x);
    part(forearm, ROCK * shade, 0.06, 0.1);
    kindle(max(abs(diamond(p - fist, vec2(0.06, 0.085))) - 0.009, forearm), color.rgb * 1.4 * shade);
    part(boulder(p - shoulder, vec2(0.2, 0.17), 0.25), ROCK * shade * 1.15, 0.07, 0.1);
}

void main() {
    vec2 p = posed(), beat = heading(WALKED * 0.14);
    vec2 q = p - vec2(0.02 * beat.x, 0.03 * abs(beat.y)), sway = p - q;

    arm(p, vec2(0.47, 0.18) + sway, -beat, 0.6);
    part(min(leg(p, vec2(-0.22, -0.3), -beat, vec3(0.09, 0.07, 0.04), vec3(0.12, 0.1, 0.11)),
             leg(p, vec2(0.12, -0.3), beat, vec3(0.09, 0.07, 0.04), vec3(0.12, 0.1, 0.11))), ROCK * 0.45, 0.08, 0.0);
    crystal(q - vec2(-0.36, 0.3), -0.55, 0.4);
    crystal(q - vec2(0.2, 0.36), 0.35, 0.36);
    crystal(q - vec2(-0.1, 0.36), -0.12, 0.56);
    float trunk = min(boulder(q - vec2(0.0, 0.15), vec2(0.43, 0.32), -0.12), boulder(q - vec2(-0.03, -0.18), vec2(0.27, 0.2), 0.05));
    part(trunk, ROCK * 0.85, 0.12, 0.1);
    float crack = max(fissures(q * 2.9 + 0.4) * 0.2 - 0.006 - 0.01 * WOUNDS, trunk + 0.03);
    paint(crack - 0.01, SOOT);
    kindle(crack, color.rgb * (0.9 + zigzag(time * 0.5)));

    vec2 head = q - vec2(0.2, 0.2);
    part(boulder(head, vec2(0.17, 0.15), 0.0), ROCK * 1.2, 0.05, 0.1);
    paint(rounded_box(head - vec2(0.015, -0.03), vec2(0.135, 0.085), 0.02), SOOT);
    kindle(scowl(vec2(0.068 - abs(head.x - 0.02), head.y - 0.01), 0.043), BLIGHT * 3.0 + GLARE * 0.3);
    part(max(boulder(head - vec2(0.02, -0.12), vec2(0.17, 0.08), 0.0), (head.y + 0.1 - 0.12 * zigzag(head.x * 11.0)) * 0.6), ROCK * 1.3, 0.04, 0.1);
    arm(p, vec2(-0.42, 0.17) + sway, beat, 1.0);
    // Strata, and moss on whatever faces the sky.
    skin *= 0.7 + 0.9 * zigzag(q.y * 6.0 + zigzag(q.x * 3.1) * 0.9) + 0.35 * q.y;
    skin *= mix(vec3(1.0), vec3(0.5, 1.05, 0.3), smoothstep(0.45, 0.6, tilt.y + zigzag(q.x * 9.0) * 0.5 - 0.2));
    emit_monster(0.85);
}
