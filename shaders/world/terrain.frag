#version 330
// The bare land, baked once. Writes height in pixels, brightness, and moss (or, below zero, water).
#include "lib/fragment.glsl"
#include "lib/cells.glsl"

void main() {
    vec2 p = field + vec2(seed * 37.0, seed * 11.0);
    float region = cloudy(p / 190.0, 3);
    float lumps = cloudy(p / 24.0, 3 + HDR);
    float grit = noise(p / 1.7);
    float soil = smoothstep(0.47, 0.6, region + (lumps - 0.5) * 0.22);

    // Shattered slabs, each tilted its own way.
    vec2 luck;
    vec3 slab = stones(p / 43.0 + lumps * 0.3, luck);
    float whole = smoothstep(0.0, 0.075, slab.x);
    vec2 shard_luck;
    float cracks = fade(0.0, 0.05, stones(p / 21.0 + lumps * 0.5, shard_luck).x) * step(0.68, luck.y);
    float slab_height = whole * (1.3 + 1.2 * luck.x + dot(slab.yz, luck - 0.5) * 6.0) - cracks * 0.9;
    float slab_tone = (0.3 + 0.7 * whole) * (0.5 + 0.42 * luck.y) * (1.0 - 0.55 * cracks);

    // Between them, earth strewn with rubble.
    vec3 pebble = stones(p / 13.0 + lumps * 0.6, luck);
    float rubble = step(0.86, luck.x) * sqrt(smoothstep(0.08, 0.34, pebble.x));
    float soil_height = 1.0 + lumps * 2.5 + rubble * 2.4 + grit * 0.3;
    float soil_tone = 0.34 + 0.3 * rubble + 0.12 * grit;

    float hollow = max(region - 0.02, noise(p / vec2(62.0, 36.0) + 3.0) * 0.74 - 0.06 * (1.0 - soil)) + (lumps - 0.5) * 0.12;
    float water = smoothstep(0.645, 0.66, hollow) * (1.0 - rubble);
    float moss = smoothstep(0.45, 0.7, cloudy(p / 75.0 + 9.0, 2) + (grit - 0.5) * 0.25) * max(soil - rubble, 1.0 - whole);
    float height = mix(slab_height, soil_height, soil) + lumps * 3.6 + grit * 0.22;
    float tone = mix(slab_tone, soil_tone, soil) * (0.6 + 0.8 * lumps) * (1.0 - 0.6 * smoothstep(0.6, 0.65, hollow));
    result = vec4(mix(height, 3.2, water), tone, mix(moss, -1.0, water), 1.0);
}
