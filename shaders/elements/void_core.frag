#version 330
// Void: a violet orb with a black heart, in a tilted ring.
#include "entities/conduit.glsl"

void main() {
    vec2 p = local / core_radius();
    float radius = length(p), orb = covered(radius - 1.0), heart = covered(radius - 0.46 + 0.2 * RECOIL);
    float spin = time * (2.5 + 3.0 * SPEED) + seed, around = clock_angle(p) * TAU;
    float swirl = 0.5 + 0.5 * sin(around * 3.0 + radius * 7.0 + spin);
    vec3 body = color.rgb * (0.55 + 0.5 * swirl) + (color.rgb + 0.3) * fade(0.46, 0.72, radius) * (0.7 + RECOIL);
    vec3 light = mix(glow_around(radius - 1.0), body * (1.0 - heart), orb);

    vec2 disc = turned(p, -0.45) / vec2(1.95, 0.8);
    float band = fade(0.06, 0.13, abs(length(disc) - 0.85)) * (disc.y < 0.0 ? 1.0 : 1.0 - orb);
    light = mix(light, color.rgb * 1.1 + 0.16 + 0.12 * sin(around * 2.0 + spin), band);
    emit_conduit(light, max(orb, band));
}
