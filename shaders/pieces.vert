#version 330
// Pieces thrown from a point, which fall, bounce once and lie still. placement.z: how far they fly.
// state.x: the largest one's size. Each is given its own `size` and `seed`, and in params.x how far it has turned.
#include "lib/instance.glsl"
#include "lib/noise.glsl"

const float BOUNCE = 0.35;  // as a share of the first flight's time

void main() {
    vec2 luck = hash2(vec2(p3d_Vertex.z * 9.0 + 1.0, timing.z * 31.0));
    float bulk = fract(luck.y * 17.0), life = instance_age();
    float flown = min(life / mix(0.3, 0.5, fract(luck.x * 23.0)), 1.0 + BOUNCE), rolled = max(flown - 1.0, 0.0);
    float height = 4.0 * (flown < 1.0 ? flown * (1.0 - flown) : rolled * (BOUNCE - rolled));
    // Evenly round, and the heavy ones stay near.
    vec2 way = heading(p3d_Vertex.z * 2.4 + luck.x + timing.z) * placement.z * mix(1.0, 0.45, bulk) * mix(0.6, 1.0, luck.y);
    float travelled = 0.2 + 0.68 * (flown - 0.5 * rolled);
    vec2 centre = placement.xy + way * travelled + vec2(0.0, height * placement.z * mix(0.2, 0.5, luck.x));
    float piece = state.x * mix(0.35, 1.0, bulk * bulk) * fade(0.75, 1.0, life);
    place_vertex(centre + p3d_Vertex.xy * piece);
    size = piece;
    seed = luck.x * 97.0;
    params.x = travelled * (luck.y - 0.5) * 18.0;
}
