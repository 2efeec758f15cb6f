#version 330
// Eclipsed: the creature stands before a black sun, whose corona shows all round it.
#include "lib/fragment.glsl"
#include "lib/noise.glsl"

const vec3 SUNLIGHT = vec3(1.2, 0.9, 0.6);

void main() {
    float radius = length(local), beyond = (radius - 0.66) * size, disc = inside(beyond);
    float rays = noise(turned(local, time * 0.25) / max(radius, 1e-4) * size * 0.22 + seed);
    float corona = fade(0.0, min(0.34 * size, 13.0) * (0.3 + 0.7 * rays), beyond);
    vec3 light = mix(color.rgb, SUNLIGHT, corona * corona * 0.45) * corona * corona * (1.0 - disc);
    emit(light + SUNLIGHT * 0.7 * ring(beyond, 0.0, 0.4), disc * 0.85);
}
