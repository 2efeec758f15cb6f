#version 330
// A socket where a Conduit can stand. params: open (0 or 1), affordable (0 or 1), pointed at (0 or 1).
#include "lib/fragment.glsl"
#include "lib/lighting.glsl"
#include "lib/shapes.glsl"

void main() {
    vec2 p = local * size;
    float unit = size / 20.0, radius = length(p);
    float slab = hexagon(p, 10.5 * unit);
    vec3 normal = bevel(slab, 3.0 * unit);
    float stone = inside(slab);
    vec3 light = stone * (vec3(0.022, 0.024, 0.04) * (0.35 + 1.6 * sky_light(normal)) + light_on(field, normal) * 0.035);

    float socket = hexagon(p, 6.6 * unit);
    light *= 1.0 - 0.75 * inside(socket);
    light += vec3(0.02, 0.025, 0.04) * inside(abs(socket) - 0.4);

    float beat = 0.5 + 0.5 * sin(time * 3.2 + seed);
    float glow = params.x * (mix(0.3, 0.75 + 0.6 * beat, params.y) + params.z);
    light += color.rgb * glow * (inside(diamond(p, vec2(3.4, 4.4) * unit)) * 1.6 + exp(-radius * 0.3 / unit) * 0.5);
    light += color.rgb * glow * inside(abs(hexagon(p, 7.4 * unit)) - 0.4) * 0.55;
    float ripple = fract(time * 0.5 + seed);
    light += color.rgb * params.x * params.y * ring(radius, mix(12.0, 19.0, ripple) * unit, 0.4) * (1.0 - ripple) * (1.0 - ripple) * 0.3;
    light *= mix(0.55, 1.0, params.x);
    emit(light * color.a, max(stone, 0.35 * fade(10.0, 17.0, radius / unit)) * mix(0.7, 1.0, params.x) * color.a);
}
