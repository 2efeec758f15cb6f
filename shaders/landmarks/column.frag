#version 330
// A lone column, with its fallen drums about it.
#include "landmarks/landmark.glsl"

void main() {
    vec2 p = local * size + vec2(0.2, 0.4) * size;
    float rough = roughness(), tall = size * (0.45 + 0.7 * hash(vec2(seed, 3.0)));
    cast_shadow(p, size * 0.18, tall);
    for (float drum = 0.0; drum < 2.0; drum++) {
        vec2 luck = hash2(vec2(seed, drum * 9.0)), q = p - vec2(mix(-0.5, 0.7, drum), luck.y * 0.5 - 0.25) * size;
        float shape = rounded_box(turned(q, luck.x * 3.0), vec2(0.19, 0.13) * size, 1.5) + (rough - 0.5) * 3.0;
        lay(0.7 * fade(-1.0, 3.5, shape), 5.0, 0.03, 0.0);
        lay(inside(shape), 6.0 + min(-shape, 3.0), (1.0 + q.y * 0.12) * (0.5 + rough), 0.2);
    }
    column(p, size * 0.19, tall, rough);
    result = relief;
}
