#version 330
// The sword of some giant who fell here, driven into a cairn.
#include "landmarks/landmark.glsl"

void part(float shape, float tone) {
    lay(inside(shape - 0.9), 7.0, 0.03, 0.0);
    lay(inside(shape), 8.0, tone, 0.0);
}

void main() {
    vec2 foot = (local + vec2(0.1, 0.5)) * size, p = turned(foot, mod(seed, 2.0) < 1.0 ? 0.2 : -0.24) / size;
    float rough = roughness(), wear = 0.5 + rough;
    cast_shadow(foot, size * 0.07, size * 0.9);
    float notches = smoothstep(0.7, 0.9, noise(vec2(p.y * 16.0, sign(p.x) + seed))) * 0.03;
    part(max(abs(p.x) - 0.085 - 0.03 * p.y + notches, max(-p.y, p.y - 0.86)) * size, (p.x < 0.0 ? 2.2 : 0.7) * wear);
    lay(inside(segment(p, vec2(0.0, 0.25), vec2(0.0, 0.72)) * size - 0.6) * step(0.3, fract(p.y * 8.0)), 8.0, -0.8, 0.0);
    part((segment(p, vec2(0.0, 0.9), vec2(0.0, 1.18)) - 0.04) * size, 0.5 + 0.5 * step(0.5, fract(p.y * 16.0)));
    part(taper(vec2(abs(p.x), p.y), vec2(0.0, 0.9), vec2(0.33, 0.83), 0.06, 0.03) * size, (p.y + abs(p.x) * 0.2 > 0.9 ? 2.2 : 0.8) * wear);
    part(diamond(p - vec2(0.0, 1.23), vec2(0.085, 0.1)) * size, (p.x < 0.0 ? 2.2 : 0.8) * wear);
    for (float rock = 0.0; rock < 5.0; rock++) {
        vec2 q = foot / size - vec2(fract(rock * 0.382) * 0.6 - 0.27, 0.04 - rock * 0.035);
        part((oval(q, vec2(0.14, 0.095)) + (rough - 0.5) * 0.08) * size, (0.75 + 6.0 * q.y - 2.0 * q.x) * wear);
    }
    result = relief;
}
