#version 330
// A river that winds out of the hills between wooded banks. Variant 1 is in the grip of winter.
#include "cards/scene.glsl"

void main() {
    vec2 p = scene_point();
    float winter = VARIANT;
    vec3 haze = mood(rgb(0xb4dcec)), turf = mix(rgb(0x3f9450), rgb(0xd5e6f7), winter);
    vec3 color = sky(p, rgb(0x1c4488), rgb(0xc4ecf2), rgb(0xfff6d8), vec2(0.12, 0.33), 0.55);
    color = peak(color, p, vec2(-0.55, 0.42), 0.62, rgb(0x4c6ea6), rgb(0x8fb0d4), haze, 0.32 - winter * 0.2);
    color = peak(color, p, vec2(0.72, 0.35), 0.55, rgb(0x4c6ea6), rgb(0x8fb0d4), haze, 0.29 - winter * 0.2);
    color = firs(color, p, 0.07, 0.11, 1.0, mix(haze, rgb(0x1d5a5c), 0.7), mix(haze, rgb(0x3f9468), 0.7));
    float near = clamp((0.06 - p.y) / 0.68, 0.0, 2.0);
    vec2 land = vec2(p.x, 1.0) / (near + 0.22);
    vec3 meadow = turf * (1.0 - 0.45 * near) * (0.72 + 0.6 * cloudy(land * vec2(2.2, 4.0) + SEED, 4));
    color = mix(color, mix(meadow, haze, 0.45 * exp(-near * 5.0)), within(p.y - 0.05));
    float course = p.x - 0.1 - sin(sqrt(near) * 8.2 - 0.6) * 0.3 * sqrt(near) + 0.2 * near;
    float bank = (abs(course) - 0.025 - 0.62 * near * (0.5 + 0.5 * near) + (noise(land * 5.0) - 0.5) * 0.06 * near) * 0.6;
    float ripples = noise(vec2(land.x * 3.2, land.y * 17.0) + SEED);
    vec3 water = mix(rgb(0xc8f2ff), rgb(0x1668b8), smoothstep(-0.15, 0.75, near)) * (0.88 + 0.22 * ripples);
    water += smoothstep(0.66, 0.8, ripples) * (0.12 + 0.55 * exp(-pow(p.x - 0.1, 2.0) * 14.0));
    water = mix(water, rgb(0xe8fbff), smoothstep(-0.03 * near - 0.004, 0.0, bank + (ripples - 0.6) * 0.02) * 0.75);
    float ashore = step(p.y, 0.055);
    color = mix(color, mix(rgb(0x8a7a54), rgb(0x9db8d6), winter), within(bank - 0.028 * near) * ashore);
    color = mix(color, water, within(bank) * ashore);
    for (int each = 0; each < 3; each++) {
        vec2 q = p - vec2(-0.3, -0.44) - vec2(0.29, 0.07) * float(each) * vec2(1.0, float(each) - 1.8);
        float size = 0.075 - 0.016 * float(each);
        color = mix(color, vec3(0.92, 0.98, 1.0), 0.7 * within(oval(q + vec2(0.0, 0.012), vec2(size * 1.6, size * 0.34))));
        color = mix(color, mix(rgb(0x26324a), rgb(0x9aa6b8), smoothstep(-0.02, 0.07, q.y + q.x * 0.5)), within(max(oval(q, vec2(size, size * 0.75)), -q.y - 0.012)));
    }
    for (int each = 0; each < 4; each++) {
        float size = 0.42 + 0.13 * float(each);
        vec2 q = (p - vec2((each % 2 == 0 ? -1.0 : 1.0) * (0.66 + 0.09 * float(each)), -0.14 - 0.11 * float(each))) / size;
        float lit = smoothstep(0.0, 0.15, -q.x * sign(p.x)) * fract(q.y * 5.0 - abs(q.x) * 1.6);
        color = mix(color, mix(rgb(0x0b3030), turf, lit), within(max(fir(q), -q.y) * size));
    }
    result = varnished(color, p, mix(rgb(0x2f6a58), rgb(0x8fb0d6), winter));
}
