#version 330
// Splinters thrown out in a ring.
#include "lib/fragment.glsl"
#include "lib/noise.glsl"
#include "lib/shapes.glsl"

const float SHARDS = 8.0;

void main() {
    float left = 1.0 - age, around = fract(clock_angle(local) + seed) * SHARDS;
    float flown = (1.0 - left * left * left) * mix(0.55, 0.8, hash(vec2(floor(around) * 7.0, seed)));
    vec2 p = heading((fract(around) - 0.5) * TAU / SHARDS) * length(local) - vec2(flown, 0.0);
    float shard = inside(diamond(p, vec2(0.2, 0.085) * sqrt(left) + 0.001) * size) * step(0.01, left);
    emit(color.rgb * shard * (p.y < 0.0 ? 0.4 : 1.0), shard);
}
