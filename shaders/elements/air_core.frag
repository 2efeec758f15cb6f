#version 330
// Air: a whirlwind, seen from the side.
#include "entities/conduit.glsl"

const float COILS = 5.0;

void main() {
    vec2 p = local / core_radius();
    float spin = time * (7.0 + 5.0 * SPEED) + seed, cover = 0.0;
    vec3 light = glow_around(taper(p, vec2(0.0, -0.7), vec2(0.0, 0.9), 0.1, 0.8));
    for (float coil = 0.0; coil < COILS; coil++) {
        float height = coil / (COILS - 1.0);
        vec2 radii = vec2(mix(0.3, 1.3, height * (0.45 + 0.55 * height)), mix(0.2, 0.46, height));
        vec2 q = p - vec2(0.2 * sin(time * 3.0 + seed - coil * 0.9) * (1.0 - 0.5 * height), mix(-0.75, 1.2, height));
        float out_of = length(q / radii), disc = covered(oval(q, radii));
        float gust = 0.5 + 0.5 * sin(clock_angle(q / radii) * TAU + spin + coil * 2.0);
        float rim = smoothstep(0.45, 0.85, out_of);
        light = mix(light, color.rgb * (0.07 + rim * (0.5 + 0.7 * gust)) + rim * gust * gust * gust * (0.22 + 0.6 * RECOIL), disc);
        cover = max(cover, disc);
    }
    emit_conduit(light, cover);
}
