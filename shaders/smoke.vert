#version 330
// Each quad is a puff that rises from the rim of a sprite. state.x: the share of them that burn.
#include "lib/instance.glsl"
#include "lib/noise.glsl"

const float PUFFS = 14.0;  // as in stormgate/screens/defense/field/gate.py

void main() {
    float puff = p3d_Vertex.z, life = fract(time * 0.38 + puff * 0.618);
    vec2 source = heading(floor(puff / 3.5) * 2.3 + 0.6) * placement.z;
    float burning = step((puff + 0.5) / PUFFS, state.x);
    vec2 drift = vec2(-0.55 * life + 0.1 * sin(life * 6.0 + puff), 1.5) * life * placement.z;
    place_vertex(placement.xy + source + drift + p3d_Vertex.xy * placement.z * mix(0.22, 0.7, life) * burning);
    age = life;
    seed = puff * 7.0;
}
