#version 330
// A Conduit's orb, and three gauges about its base. params: damage, range and speed levels (0 to 1),
// and recoil (1 as it fires). color.a is above 1 during an Overload.
#include "lib/fragment.glsl"
#include "lib/noise.glsl"

uniform vec3 gauge_colors[3];

void main() {
    float radius = length(local), recoil = params.w;
    float orb_radius = 0.29 + 0.09 * params.x + 0.01 * sin(time * 4.0 + seed) - 0.03 * recoil;
    vec2 on_orb = local / orb_radius;
    float orb = inside((radius - orb_radius) * size);
    float depth = sqrt(max(1.0 - dot(on_orb, on_orb), 0.0));

    vec2 swirl = turned(on_orb * (1.9 - depth * 0.7), time * (0.8 + 2.0 * params.z) + seed);
    float plasma = veins(swirl + vec2(seed, time * 0.6), 0.11);
    vec3 body = color.rgb * mix(vec3(0.42, 0.12, 0.05), vec3(1.0), depth * depth * depth) * (0.5 + 0.8 * plasma);
    body += (color.rgb + 0.25) * pow(depth, 16.0) * (0.7 + 2.0 * recoil);
    body += fade(0.06, 0.2, length(on_orb - vec2(-0.4, 0.48))) * 0.7;
    vec3 light = (body * orb + color.rgb * (1.0 - orb) * exp((orb_radius - radius) * 16.0) * (0.16 + 0.4 * recoil)) * color.a;

    float around = clock_angle(turned(local, -TAU / 6.0)) * 3.0;
    int gauge = clamp(int(around), 0, 2);
    float along = (fract(around) - 0.08) / 0.84;
    float track = ring(radius * size, 0.8 * size, mix(0.5, 1.0, step(along + 0.001, params[gauge]))) * step(0.0, along) * step(along, 1.0);
    float filled = step(along + 0.001, params[gauge]);
    light += track * mix(color.rgb * 0.2, gauge_colors[gauge] * 0.7, filled);
    emit(light, max(orb, track * 0.6));
}
