#version 330
// In a Magma pool: a wave of white-hot lava about a creature's feet, from which embers rise.
#include "lib/fragment.glsl"
#include "lib/noise.glsl"
#include "lib/shapes.glsl"
#include "links/fire.glsl"

void main() {
    vec2 p = (local + vec2(0.0, 0.4)) * size;
    float lumps = noise(p * 0.3 + vec2(seed, time * 1.2));
    float wave = abs(oval(p, vec2(0.8, 0.32) * size)) - 0.4 - 1.7 * lumps;
    float lane = p.x / 6.0, chance = hash(vec2(floor(lane) * 7.0, seed)), rise = fract(time * 0.8 + chance);
    float ember = length(vec2((fract(lane) - 0.5) * 6.0, (p.y - rise * size * 0.95) * 0.6)) - 1.5 * (1.0 - rise);
    float lava = min(wave, ember + step(0.85 * size, abs(floor(lane) + 0.5) * 6.0) * 9.0), glow = fade(0.0, 4.0, lava);
    vec3 halo = color.rgb * 0.2 * glow * glow * fade(0.85, 1.0, abs(local.x));
    emit(mix(halo, fire(color.rgb, 0.35 - lava * 0.35), inside(lava)), inside(lava));
}
