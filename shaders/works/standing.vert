#version 330
// One model of the atlas, on the map. stormgate/screens/expedition/field/structures_table.py fills these.
#include "lib/lamps.glsl"
#include "works/cells.glsl"

uniform mat4 p3d_ModelViewProjectionMatrix;

in vec4 p3d_Vertex;
in vec4 placement;  // x and y of its origin, field pixels in a unit, and recoil from 0 to 1
in vec4 tint;       // the light that floods it, and how solid it is
in vec4 state;      // its frame in the model's units: left, bottom, width, height
in vec4 timing;     // its cell, radians a second that it spins, a seed, and units that it bobs

out vec2 uv;
out vec3 lit;
flat out vec3 flood;
flat out vec2 form;  // how solid it is, and how bright its glowing parts are

void main() {
    vec2 corner = p3d_Vertex.xy * 0.5 + 0.5, spot = state.xy + corner * state.zw;
    float side = max(max(state.z, state.w), 1e-3), recoil = placement.w;
    spot = turned(spot, time * timing.y) * (1.0 + recoil * vec2(0.06, -0.09));
    spot.y += timing.w * sin(time * 1.9 + timing.z);
    vec2 point = placement.xy + spot * placement.z;
    gl_Position = p3d_ModelViewProjectionMatrix * vec4(point, 0.0, 1.0);

    float row = floor((timing.x + 0.5) / ATLAS_COLUMNS);
    uv = atlas_uv(vec2(timing.x - row * ATLAS_COLUMNS, row) + corner * state.zw / side);
    lit = 0.8 + 0.5 * light_at(mix(placement.xy, point, 0.7));
    flood = tint.rgb;
    form = vec2(tint.a, 1.0 + 0.12 * sin(time * 2.3 + timing.z) + 0.9 * recoil);
}
