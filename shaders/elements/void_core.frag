#version 330
// Void: a violet orb with a black heart, in a tilted ring.
#include "entities/conduit.glsl"

void main() {
    vec2 p = local / core_radius();
    float radius = length(p), orb = covered(radius - 0.95), heart = covered(radius - 0.5 + 0.2 * RECOIL);
    float sweep = dot(p, heading(time * (2.5 + 3.0 * SPEED) + seed));
    vec3 body = color.rgb * (0.55 + 0.3 * sweep) + (color.rgb + 0.2) * fade(0.5, 0.74, radius) * (0.7 + RECOIL);
    vec3 light = mix(glow_around(radius - 0.95), body * (1.0 - heart), orb);

    vec2 disc = turned(p, -0.45) / vec2(1.95, 0.62);
    float band = fade(0.05, 0.14, abs(length(disc) - 0.86)) * (disc.y < 0.0 ? 1.0 : 1.0 - orb);
    light = mix(light, color.rgb * (1.0 - 0.25 * sweep) + 0.08, band);
    emit_conduit(light, max(orb, band));
}
