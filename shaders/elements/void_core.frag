#version 330
// Void: a black star in a tilted ring.
#include "entities/conduit.glsl"

void main() {
    vec2 p = local / core_radius();
    float edge = length(p) - 0.85, star = covered(edge);
    float spin = time * (2.5 + 3.0 * SPEED) + seed;
    vec3 light = glow_around(edge) * 2.0 * (1.0 - star) + (color.rgb + 0.04) * exp(-abs(edge) * 13.0) * (1.2 + 1.5 * RECOIL);

    vec2 disc = turned(p, -0.45) / vec2(1.85, 0.6);
    float band = fade(0.06, 0.17, abs(length(disc) - 0.82)) * (disc.y < 0.0 ? 1.0 : 1.0 - star);
    float streak = 0.5 + 0.5 * sin(clock_angle(disc) * TAU * 2.0 + spin);
    light = mix(light, color.rgb * (0.7 + 0.8 * streak) + streak * streak * 0.12, band);
    emit_conduit(light, max(star, band));
}
