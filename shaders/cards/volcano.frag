#version 330
// A burning mountain over a plain of cracked ash.
#include "cards/scene.glsl"

void main() {
    vec2 p = scene_point(), crater = vec2(hash(vec2(SEED)) < 0.5 ? -0.58 : 0.58, 0.3), q = p - crater;
    vec3 lava = rgb(0xff7a1e), haze = mood(rgb(0x9a3420));
    vec3 color = sky(p, rgb(0x2a0f22), rgb(0xe0602a), rgb(0xff8a30), crater, 0.9);
    float plume = wane(0.0, 0.1, abs(q.x - q.y * 0.3) - q.y * 0.7 + (cloudy(p * 7.0, 3) - 0.6) * 0.3) * step(0.0, q.y);
    color = mix(color, mix(lava, rgb(0x24141c), smoothstep(0.0, 0.25, q.y + (cloudy(p * 11.0, 2) - 0.5) * 0.2)), plume * 0.9);
    color = peak(color, p, vec2(-crater.x * 1.2, 0.14), 0.8, rgb(0x401c24), rgb(0x74302a), haze, 9.0);
    vec3 cone = peak(color, p, crater + vec2(0.0, 0.09), 0.9, rgb(0x24121c), rgb(0x55262a), haze, 9.0);
    float flows = veins(vec2(q.x / (0.2 - min(q.y, 0.0)) * 2.4, q.y * 2.5) + SEED, 0.035) * step(abs(q.x), 0.07 - q.y * 0.8);
    color = mix(color, cone + lava * flows * exp(q.y * 2.0), within(q.y)) + lava * 0.6 * exp(-length(q) * 11.0);
    float near = max(-0.12 - p.y, 0.0);
    vec2 land = vec2(p.x, 1.0) / (near + 0.22);
    vec3 ash = mix(haze * 0.7, rgb(0x1a1016), smoothstep(0.0, 0.2, near)) + lava * (veins(land * 1.3 + SEED, 0.025) + 0.25 * veins(land * 1.3 + SEED, 0.12));
    color = mix(color, ash, within(p.y + 0.14 - 0.05 * hills(p.x * 4.0, 2.0)));
    result = varnished(color + rgb(0xffb050) * motes(p, 0.35), p, rgb(0x3a2426));
}
