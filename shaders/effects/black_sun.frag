#version 330
// Eclipse's burst: a black sun swells, and its corona blows away in rays as far as the burst reaches.
#include "lib/fragment.glsl"
#include "lib/noise.glsl"

const vec3 SUNLIGHT = vec3(1.4, 1.0, 0.6);

void main() {
    float radius = length(local), left = 1.0 - age, front = 0.97 * (1.0 - left * left * left);
    float sun = 0.32 * smoothstep(0.0, 0.2, age) * fade(0.55, 1.0, age), disc = inside((radius - sun) * size);
    float rays = noise(local / max(radius, 1e-4) * 6.0 + seed);
    float corona = fade(sun, sun + 0.001 + max(front - sun, 0.0) * (0.25 + rays * rays), radius) * step(radius, front);
    vec3 light = mix(color.rgb, SUNLIGHT, corona * corona * corona) * corona * corona * left;
    light = light * (1.0 - disc) + SUNLIGHT * ring(radius * size, sun * size, 0.6) * sqrt(left);
    emit(light + color.rgb * ring(radius * size, front * size, 0.5) * left * 0.8, disc * 0.9 * fade(0.7, 1.0, age));
}
