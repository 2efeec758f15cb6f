#version 330
// A socket where a Conduit can stand. params: open (0 or 1), affordable (0 or 1), pointed at (0 or 1),
// and how loudly it calls (0 to 1), which falls as the field fills.
#include "lib/fragment.glsl"
#include "lib/shapes.glsl"

void main() {
    vec2 p = local * size;
    float unit = size / 15.0, radius = length(p);
    float call = max(params.y * params.w, params.z);
    float slab = hexagon(p, mix(7.5, 10.0, max(call, 0.6 * params.w)) * unit), stone = inside(slab);
    float lip = smoothstep(-2.4 * unit, -1.6 * unit, slab);
    vec3 light = stone * vec3(0.05, 0.056, 0.085) * (0.3 + 0.7 * max(params.w, params.z)) * mix(0.16, 1.6 + 1.4 * (p.y - 0.6 * p.x) / (radius + 1.0), lip);

    float beat = 0.5 + 0.5 * sin(time * 3.2 + seed);
    float glow = params.x * (0.12 + 0.2 * params.w + 0.08 * params.y + call * (0.55 + 0.6 * beat) + params.z);
    light += color.rgb * glow * inside(diamond(p, vec2(3.4, 4.4) * mix(0.8, 1.0, call) * unit)) * 1.6;
    light += color.rgb * glow * call * (inside(abs(slab + 2.6 * unit) - 0.4) * 0.55 + 0.2 * fade(0.0, 9.0 * unit, radius));
    float ripple = fract(time * 0.5 + seed);
    light += color.rgb * params.x * call * call * ring(radius, mix(11.0, 14.4, ripple) * unit, 0.4) * (1.0 - ripple) * (1.0 - ripple) * 0.4;
    emit(light * mix(0.55, 1.0, params.x) * color.a, max(stone, 0.4 * fade(0.0, 3.0, slab)) * mix(0.7, 1.0, params.x) * color.a);
}
