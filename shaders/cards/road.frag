#version 330
// A Ley Line that runs through the night to the Gate. In variant 1 it forks.
#include "cards/scene.glsl"

const float HORIZON = 0.14;

void main() {
    vec2 p = scene_point(), gate = vec2(0.0, HORIZON + 0.15);
    vec3 ley = rgb(0x2fd8ff), haze = rgb(0x3a5a9a);
    vec3 color = sky(p, rgb(0x12143a), rgb(0x4a66b0), rgb(0x7fe0ff), gate, 0.8);
    color = peak(color, p, vec2(-0.72, 0.42), 0.6, rgb(0x1e2654), rgb(0x46609c), haze, 0.36);
    color = peak(color, p, vec2(0.8, 0.36), 0.5, rgb(0x2a3a70), rgb(0x1e2654), haze, 9.0);
    float near = max(HORIZON - p.y, 0.0) / 0.76, ground = within(p.y - HORIZON);
    vec2 land = vec2(p.x, 1.0) / (near + 0.16);
    vec3 turf = mix(haze * 0.7, rgb(0x10282e), smoothstep(0.0, 0.4, near)) * (0.7 + 0.6 * cloudy(land * vec2(2.0, 3.0), 4));
    float bend = sin(sqrt(near) * 7.4) * 0.36 * near, parting = max(near - 0.3, 0.0);
    float aside = VARIANT > 0.5 ? abs(p.x) - parting * (0.7 + parting * 0.5) : p.x - bend;
    float width = 0.03 + near * (VARIANT > 0.5 ? 0.27 : 0.38), across = aside / width;
    float course = land.y * 5.0, stone = across * 1.5 + 0.5 * floor(course);
    float joints = smoothstep(0.0, 0.12, min(min(fract(course), 1.0 - fract(course)), min(fract(stone), 1.0 - fract(stone))));
    vec3 paving = rgb(0x5a6690) * (0.7 + 0.5 * hash(floor(vec2(stone, course)))) * mix(0.8, 0.4 + 0.6 * joints, smoothstep(0.1, 0.4, near));
    turf = mix(turf, paving, within((abs(aside) - width + (noise(land * 7.0) - 0.5) * 0.05 * near) * 0.7));
    float bolt = abs(across + (noise(vec2(land.y * 7.0, 3.0)) - 0.5) * 0.22);
    turf += ley * (0.7 * exp(-bolt * 3.6) + 0.16 * exp(-bolt * 0.7)) + wane(0.03, 0.1, bolt);
    color = mix(color, turf, ground);
    for (int each = 0; each < 6; each++) {
        float size = 0.2 + 0.1 * float(each), side = each % 2 == 0 ? -1.0 : 1.0;
        vec2 q = (p - vec2(side * (0.44 + 0.11 * float(each)), HORIZON - 0.04 - 0.07 * float(each) * (1.0 - 0.45 * VARIANT))) / size;
        float lit = smoothstep(0.02, 0.2, -q.x * side) * fract(q.y * 5.0 - abs(q.x) * 1.6);
        color = mix(color, mix(rgb(0x0a1426), rgb(0x1f7a96), lit), within(max(fir(q), -q.y) * size));
    }
    vec2 q = p - gate;
    float swirl = 0.5 + 0.5 * sin(atan(q.y, q.x + 1e-6) * 3.0 + length(q) * 60.0);
    color += ley * 0.5 * exp(-length(q) * 5.0);
    color = mix(color, mix(vec3(1.0), mix(rgb(0x1668d8), ley, swirl), smoothstep(0.0, 0.09, length(q))), within(length(q) - 0.13));
    color = mix(color, mix(rgb(0x9a6a1e), rgb(0xffe08a), smoothstep(-0.15, 0.15, q.y)), within(abs(length(q) - 0.14) - 0.018));
    result = varnished(color + ley * motes(p, 0.16), p, rgb(0x24384a));
}
