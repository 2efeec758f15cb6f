#version 330
// A handful of sparks thrown from a point. placement.z: how far they fly. state: how many, their size.
#include "lib/instance.glsl"
#include "lib/noise.glsl"

const float DRAG = 3.5;
const float FALL = 0.25;

void main() {
    vec2 luck = hash2(vec2(p3d_Vertex.z * 9.0 + 1.0, timing.z * 31.0));
    float life = min(instance_age() / mix(0.55, 1.0, fract(luck.x * 23.0)), 1.0);
    float reach = placement.z * mix(0.3, 1.0, luck.y);
    float speed = exp(-DRAG * life);
    vec2 way = heading(luck.x * TAU);
    vec2 centre = placement.xy + way * reach * (1.0 - speed) - vec2(0.0, reach * FALL * life * life);
    float half_width = state.y * step(p3d_Vertex.z + 0.5, state.x) * step(life, 0.999);
    float half_length = half_width + reach * speed * 0.16;
    place_vertex(centre + way * p3d_Vertex.x * half_length + vec2(-way.y, way.x) * p3d_Vertex.y * half_width);
    // Faint until they have parted, or together they would white out what was hit.
    color.a *= smoothstep(0.02, 0.2, life) * (1.0 - life) * (1.0 - life * life);
}
