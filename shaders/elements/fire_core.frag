#version 330
// Fire: a flame that licks up from its brazier.
#include "entities/conduit.glsl"

void main() {
    vec2 p = local / core_radius() - vec2(0.0, 0.3);
    float beat = time * (3.6 + 2.4 * SPEED), height = smoothstep(-0.6, 2.0, p.y);
    p.x += 0.3 * sin(p.y * 2.6 - beat * 2.0 + seed) * height;
    float flame = taper(p, vec2(0.0), vec2(0.0, 1.85), 0.8, 0.02);
    vec2 both = vec2(abs(p.x), p.y);
    flame = melt(flame, taper(both, vec2(0.45, 0.2), vec2(1.0, 1.25 + 0.25 * sin(beat * 1.7 + sign(p.x) + seed)), 0.4, 0.0), 0.12);
    flame += (noise(vec2(p.x * 2.6 + seed, p.y * 1.6 - beat * 1.3)) - 0.5) * 0.4 * height;

    float heart = fade(-0.3, 0.14, taper(p, vec2(0.0, -0.25), vec2(0.0, 0.95), 0.5, 0.0));
    vec3 body = color.rgb * mix(vec3(0.75, 0.22, 0.1), vec3(1.0, 0.9, 0.3), smoothstep(0.0, 0.42, -flame));
    body += vec3(0.25, 0.45, 0.02) * heart * (1.0 + 2.0 * RECOIL);
    emit_conduit(mix(glow_around(flame) * vec3(1.0, 0.6, 0.5), body, covered(flame)), covered(flame));
}
