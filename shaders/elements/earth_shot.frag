#version 330
// A burst of tumbling shards, flying along +x.
#include "lib/fragment.glsl"
#include "lib/shapes.glsl"

void main() {
    vec3 light = color.rgb * 0.3 * fade(0.0, 0.3, segment(local, vec2(0.5, 0.0), vec2(-0.5, 0.0))) * smoothstep(-0.9, 0.6, local.x);
    float cover = 0.0;
    for (float shard = 3.0; shard >= 0.0; shard--) {
        vec2 centre = vec2(0.5 - shard * 0.4, min(shard, 1.0) * 0.22 * cos(shard * 3.0 + seed));
        vec2 p = turned(local - centre, time * 11.0 + seed + shard * 2.0);
        float stone = inside(diamond(p, vec2(0.4, 0.26) / (1.0 + shard * 0.6)) * size);
        light = mix(light, (color.rgb + 0.06) * (0.25 + 0.6 * step(0.0, p.y) + 0.35 * step(0.0, p.x)), stone);
        cover = max(cover, stone);
    }
    emit(light * color.a, cover);
}
