#version 330
// The boss of Water: a sea serpent that rears from a wave of its own, and swims through the land.
#include "monsters/monster.glsl"

const vec3 BELLY = vec3(0.5, 0.62, 0.55);

// An arch of its body, with a fin along it.
void coil(vec2 p, float radius, float girth, float swim) {
    float out_by = length(p) - radius, around = atan(p.x, p.y + 1e-5) * radius * 9.0 - swim;
    float fin = max(max(out_by - girth - 0.12 * fract(-around), -out_by), -p.y) * 0.6;
    part(fin, color.rgb * 0.5, 0.02, 0.0);
    radiance += color.rgb * covered(fin) * (out_by - girth) * 12.0;
    part(max(abs(out_by) - girth, -p.y), out_by < -girth * 0.45 ? BELLY * 0.6 : color.rgb * (0.14 + 0.2 * zigzag(around * 2.0 + zigzag(out_by * 14.0))), girth, 0.9);
}

void main() {
    vec2 p = posed();
    float swim = WALKED * 0.11;
    vec2 beat = heading(swim);
    vec3 scales = color.rgb * 0.24;

    part(limb(p, vec2(-0.76, -0.6), vec2(-0.84, -0.36), vec2(-0.76 + 0.06 * beat.x, -0.1), vec3(0.05, 0.06, 0.003)), scales * 1.4, 0.06, 0.8);
    coil(p - vec2(-0.4, -0.6 + 0.03 * beat.y), 0.2, 0.085, swim * 0.5);

    float up = p.y + 0.6, bend = 0.15 - 0.15 * sin(up * 5.2 - 1.2) + 0.035 * beat.x * up, aside = p.x - bend;
    float girth = 0.18 - 0.06 * up, top = p.y - 0.44;
    float frill = max(max(-aside - girth - 0.15 * fract(up * 7.0 - aside * 3.0), aside), max(top, -0.5 - p.y)) * 0.6;
    part(frill, color.rgb * 0.5, 0.02, 0.0);
    radiance += color.rgb * covered(frill) * max(-aside - girth, 0.0) * 11.0;
    float neck = max((abs(aside) - girth) * 0.85, max(top, -0.6 - p.y));
    vec3 hide = scales * (0.6 + 0.9 * zigzag(up * 13.0 + zigzag(aside * 13.0)));
    part(neck, mix(hide, BELLY * (0.45 + 0.55 * fract(up * 11.0)), covered(girth * 0.25 - aside)), 0.15, 0.9);
    radiance += BLIGHT * WOUNDS * 2.0 * covered(neck + 0.03) * fade(0.0, 0.06, fissures(p * 4.0));

    vec2 head = p - vec2(0.27 + 0.04 * beat.x, 0.47 + 0.02 * beat.y);
    float gape = 0.04 * sin(time * 1.7);
    float horns = min(limb(head, vec2(-0.02, 0.08), vec2(-0.17, 0.27), vec2(-0.42, 0.38), vec3(0.06, 0.04, 0.002)), taper(head, vec2(0.07, 0.08), vec2(0.0, 0.38), 0.045, 0.002));
    part(horns, BONE, 0.04, 0.4);
    float mouth = taper(head, vec2(0.08, -0.08), vec2(0.33, -0.13), 0.05, 0.085);
    part(mouth, SOOT, 0.05, 0.0);
    kindle(mouth + 0.02, BLIGHT * 0.5);
    float bite = abs(head.y + 0.07 + head.x * 0.2) + 0.14 * zigzag(head.x * 13.0) - 0.03 - head.x * 0.2;
    part(max(-bite * 0.5 + 0.012, max(mouth - 0.02, 0.14 - head.x)), vec3(0.95), 0.01, 0.0);
    part(taper(head, vec2(0.0, -0.11), vec2(0.38, -0.25 - gape), 0.08, 0.028), scales * 1.2, 0.06, 0.8);
    part(melt(length(head) - 0.165, taper(head, vec2(0.05, 0.03), vec2(0.47, 0.0), 0.11, 0.045), 0.05), scales * 1.5, 0.12, 1.0);
    float eye = scowl(head - vec2(0.11, 0.04), 0.05);
    paint(eye - 0.02, SOOT);
    kindle(eye, GLARE * 1.2);

    vec2 pool = p - vec2(-0.1, -0.62);
    float crests = 0.5 - zigzag(p.x * 4.5 + swim * 0.5), wide = max(1.0 - pool.x * pool.x * 1.5, 0.0);
    float surf = max(oval(pool - vec2(0.0, crests * crests * 0.3 * wide * step(0.0, pool.y)), vec2(0.8, 0.11)), abs(pool.x) - 0.8);
    part(surf, color.rgb * 0.35, 0.06, 1.0);
    kindle(max(abs(surf + 0.012) - 0.012, -pool.y - 0.02), vec3(0.7, 0.9, 1.0));
    emit_monster(0.9);
}
