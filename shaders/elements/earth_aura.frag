#version 330
// A ring of shards that heave out of the ground.
#include "elements/aura.glsl"

void main() {
    float height = aura_height(), around = clock_angle(local) * aura_count(5.5);
    float luck = hash(vec2(floor(around) * 7.0, seed)), across = fract(around) * 2.0 - 1.0;
    float tall = 0.5 + 0.35 * luck + 0.08 * sin(time * 1.6 + luck * 30.0);
    float shape = max(height - tall * (1.0 - abs(across) * 1.1), abs(across) * 0.3 - height - 0.1);
    float shard = inside(shape * size * 0.25);
    float facet = (across < 0.0 ? 1.0 : 0.3) * (0.25 + 0.9 * max(height, 0.0) / tall);
    emit_aura(color.rgb * mix(0.12 * (1.0 - height) * (1.0 - height), facet, shard), shard);
}
