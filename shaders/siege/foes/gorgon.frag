#version 330
// The Gorgon: a cracked stone mask in a mane of serpents. The eye in her brow opens as she gazes.
#include "siege/foes/foe.glsl"

const float SERPENTS = 13.0;

// A ring of them, each drawn in its own sector.
void mane(vec2 p, float reach, float turn, vec3 scales) {
    float around = fract(clock_angle(p) + turn) * SERPENTS, own = floor(around) * 2.4 + turn * 40.0;
    vec2 q = heading((fract(around) - 0.5) * TAU / SERPENTS) * length(p);
    reach *= 0.93 + 0.06 * sin(time * 1.7 + own) + 0.05 * WINDUP;
    float wave = q.x * 15.0 - time * 3.0 + own;
    q.y += 0.1 * q.x * sin(wave) * (1.0 - 0.6 * WINDUP);
    vec2 head = mirrored((q - vec2(reach - 0.07, 0.0)).yx);
    float serpent = melt(taper(q, vec2(0.2, 0.0), vec2(reach - 0.08, 0.0), 0.05, 0.028), diamond(head, vec2(0.045, 0.075)) - 0.014, 0.02);
    part(serpent, scales * (0.75 + 0.9 * zigzag(q.x * 16.0 + abs(q.y) * 14.0)), 0.045, 0.9);
    kindle(length(head - vec2(0.026, 0.012)) - 0.012, color.rgb);
}

void main() {
    vec2 p = posed(), m = mirrored(p);
    mane(p, 0.92, 0.0, vec3(0.03, 0.09, 0.05));
    mane(p, 0.7, 0.5 / SERPENTS, vec3(0.1, 0.025, 0.05));
    part(oval(p, vec2(0.35, 0.38)), HIDE, 0.2, 0.4);
    float spikes = min(taper(m, vec2(0.0, 0.3), vec2(0.0, 0.6), 0.07, 0.0), taper(m, vec2(0.13, 0.28), vec2(0.22, 0.5), 0.06, 0.0));
    part(min(spikes, taper(m, vec2(0.22, 0.2), vec2(0.4, 0.35), 0.05, 0.0)), vec3(0.5, 0.33, 0.08), 0.05, 1.0);
    float mask = melt(oval(p - vec2(0.0, 0.06), vec2(0.28, 0.28)), diamond(p + vec2(0.0, 0.1), vec2(0.25, 0.37)) - 0.02, 0.07);
    float cheeks = 1.0 - 0.6 * fade(0.0, 0.09, segment(m, vec2(0.22, -0.08), vec2(0.13, -0.22)));
    part(mask, vec3(0.12, 0.12, 0.14) * cheeks, 0.22, 0.3);
    kindle(max(fissures(p * 2.1 + 0.3) * 0.3 - 0.002 - 0.006 * WOUNDS, max(mask + 0.01, 0.13 - m.x)), BLIGHT);
    part(max(diamond(p + vec2(0.0, 0.1), vec2(0.045, 0.14)), -p.y - 0.15), vec3(0.2, 0.22, 0.22), 0.04, 0.2);
    vec2 eye = turned(m - vec2(0.125, 0.0), -0.36);
    paint(oval(eye, vec2(0.1, 0.052)), HOLLOW);
    kindle(oval(eye, vec2(0.075, 0.028)), color.rgb * 1.2);
    paint(oval(m - vec2(0.125, 0.0), vec2(0.008, 0.028)), HOLLOW);
    maw(p + vec2(0.0, 0.26 + p.x * p.x * 1.6), vec2(0.105, 0.038 + 0.03 * max(WINDUP, bite())), 4.0);
    vec2 brow = p - vec2(0.0, 0.18);
    float lid = 0.02 + 0.07 * sqrt(WINDUP), third = (abs(brow.x) - lid * (1.0 - brow.y * brow.y * 80.0)) * 0.7;
    paint(third - 0.012, HOLLOW);
    kindle(third, color.rgb * (1.0 + WINDUP));
    paint(max(third, oval(brow, vec2(0.012, 0.06))), HOLLOW);
    emit_foe(p, 1.0);
}
