#version 330
// Eclipse: a black sun in its corona, between moons that wax and wane, all strung on one thread.
#include "links/link.glsl"

const vec3 SUNLIGHT = vec3(1.3, 0.95, 0.6);
const float SUN = 6.6, MOON = 4.2;  // radii

void main() {
    vec2 p = on_link();
    float pitch = half_span() / (max(floor(half_span() / 18.0), 1.0) + 0.7);
    float place = round(p.x / pitch), is_sun = step(abs(place), 0.5);
    vec2 q = vec2(p.x - place * pitch, p.y);
    float radius = mix(MOON, SUN, is_sun) * (1.0 + 0.25 * surge()), there = step(abs(place) * pitch + MOON, half_span());
    float disc = mix(99.0, length(q) - radius, there);

    // The shadow slides across each moon, so that their crescents face the sun.
    float phase = (0.5 + 0.22 * sin(time * 1.6 - abs(place) * 1.1 + luck())) * (1.0 - is_sun);
    float shadow = inside(length(q - vec2(sign(place) * phase * radius, 0.0)) - radius + mix(0.3, 0.9, is_sun));
    float turn = clock_angle(on_link()) * TAU;
    float rays = 0.55 + 0.28 * sin(turn * 9.0 + time * 1.3) + 0.2 * sin(turn * 14.0 - time * 2.1);
    float corona = fade(0.0, 9.5 * rays, length(p) - SUN);

    vec3 light = color.rgb * (inside(abs(p.y) - 0.5) * 0.8 + haze(abs(p.y), 5.0) * 0.07 + haze(disc, 4.0) * 0.3);
    light += mix(color.rgb, SUNLIGHT, corona * corona * 0.7) * corona * corona * 1.2;
    light = mix(light, mix(mix(color.rgb, SUNLIGHT, 0.65), color.rgb * 0.004, shadow), inside(disc));
    // The last bead of sunlight creeps round the rim.
    light += SUNLIGHT * 1.6 * pow(fade(0.0, 3.4, distance(p, heading(time * 0.9 + luck()) * SUN)), 2.0);
    emit_link(light, inside(disc));
}
