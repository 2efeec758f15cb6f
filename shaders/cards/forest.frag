#version 330
// Ranks of firs in mist, with shafts of light between them.
#include "cards/scene.glsl"

void main() {
    vec2 p = scene_point(), sun = vec2(0.32, 0.36);
    vec3 mist = mood(rgb(0xa9dcb0));
    vec3 color = sky(p, rgb(0x1d5563), rgb(0xcfe9a8), rgb(0xfff0b0), sun, 0.3);
    color = mix(color, mix(mist, rgb(0x3f8580), 0.55), within(p.y - 0.16 - 0.2 * hills(p.x * 1.4, 1.0)));
    for (int rank = 0; rank < 4; rank++) {
        float near = float(rank) / 3.0, ground = 0.02 - 0.56 * near * (0.6 + 0.4 * near);
        vec3 shade = mix(mix(mist, rgb(0x2b7468), 0.7), rgb(0x0a2a26), sqrt(near));
        color = mix(color, mist, 0.42 * wane(ground, ground + 0.22, p.y));
        color = firs(color, p, ground, 0.19 + 0.33 * near, float(rank), shade, mix(mist, rgb(0x4fb058), 0.4 + 0.6 * near));
    }
    float shafts = smoothstep(0.45, 0.9, noise(normalize(p - sun - vec2(0.1, 0.3)) * 9.0));
    color += rgb(0xfff0b0) * 0.2 * shafts * exp(-length(p - sun) * 1.1);
    for (int side = -1; side <= 1; side += 2) {
        vec2 q = (p - vec2(0.9 * float(side), -0.8)) / (1.45 - 0.15 * float(side));
        float lit = smoothstep(0.04, 0.2, -q.x * float(side)) * fract(q.y * 5.0 - abs(q.x) * 1.6);
        color = mix(color, mix(rgb(0x051a18), rgb(0x1f6a40), lit), within(fir(q) * 1.4));
    }
    color += rgb(0xe8ff9a) * motes(p, 0.22) * wane(-0.1, 0.1, p.y);
    result = varnished(color, p, rgb(0x2a5a34));
}
