#version 330
// A plain Conduit's core: an orb of plasma.
#include "entities/conduit.glsl"

void main() {
    vec2 p = local / core_radius();
    float orb = covered(length(p) - 1.0);
    float depth = sqrt(max(1.0 - dot(p, p), 0.0));

    vec2 swirl = turned(p * (1.9 - depth * 0.7), time * (0.8 + 2.0 * SPEED) + seed);
    float plasma = fade(0.0, 0.16, abs(noise(swirl * 1.3 + vec2(seed, time * 0.6)) - 0.5));
    vec3 body = color.rgb * mix(vec3(0.75, 0.32, 0.1), vec3(1.0), depth * depth) * (0.7 + 0.55 * plasma);
    body += (color.rgb + 0.25) * fade(0.0, 0.55, length(p)) * (0.7 + 2.0 * RECOIL);
    body += fade(0.06, 0.2, length(p - vec2(-0.4, 0.48))) * 0.7;
    emit_conduit(mix(glow_around(length(p) - 1.0), body, orb), covered(length(p) - 1.14));
}
