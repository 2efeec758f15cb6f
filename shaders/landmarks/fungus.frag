#version 330
// A clump of toadstools that glow with what leaks from the Ley Lines.
#include "landmarks/landmark.glsl"

const float CAPS = 6.0;

void main() {
    vec2 p = local * size;
    float rough = roughness();
    lay(0.8 * fade(0.4, 0.9, length(local / vec2(1.0, 0.65)) + (rough - 0.5) * 0.5), 5.0 + rough * 2.0, 0.2 + 0.3 * rough, 1.0);
    // From the back to the front, and so from the tall to the small.
    for (float cap = 0.0; cap < CAPS; cap++) {
        vec2 luck = hash2(vec2(cap * 7.0, seed + 1.0)) - 0.5;
        vec2 q = p - vec2(fract(cap * 0.382 + seed * 0.3) - 0.5, 0.05 - cap * 0.08) * size;
        float tall = size * (0.42 - cap * 0.055 + luck.x * 0.16), wide = 1.5 + tall * 0.42;
        vec2 top = q - vec2(luck.y * tall * 0.7, tall);
        lay(inside(segment(q, vec2(0.0), q - top) - 0.9), 7.0, 1.0, 0.0);
        float dome = max(oval(top, vec2(wide, wide * 0.75)), -top.y - 0.6);
        lay(inside(dome - 0.8), 7.0, 0.03, 0.0);
        lay(inside(dome), 7.5, -0.22 - 0.7 * fade(0.0, 0.45, top.y / wide), 0.0);
    }
    result = relief;
}
