#version 330
// One of a flare's `pieces`: a chip of rock whose broken side cools. params.x: how far it has turned.
#include "lib/fragment.glsl"
#include "lib/lighting.glsl"

const vec3 ROCK = vec3(0.15, 0.115, 0.13);

void main() {
    float edge = -1.0, broken = 0.0;
    vec2 facing = vec2(0.0);
    for (float side = 0.0; side < 5.0; side++) {
        float luck = fract(seed * (side + 1.0) * 0.618);
        vec2 outward = heading(params.x + (side + luck * 0.5) * TAU / 5.0);
        float beyond = dot(local, outward) - 0.44 - 0.24 * luck;
        if (beyond > edge) edge = beyond, facing = outward, broken = step(side, 0.5);
    }
    float slope = step(-0.34, edge), left = 1.0 - age;
    vec3 normal = normalize(vec3(facing * slope, 0.8));
    vec3 light = ROCK * (0.14 + sky_light(normal) * sky_light(normal) * (0.8 + 0.9 * slope) + 0.3 * light_at(field));
    light += color.rgb * broken * slope * left * left;
    emit(light * inside(edge * size), inside(edge * size - 0.8));
}
