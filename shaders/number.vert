#version 330
// One glyph of floating text. placement: its box. state: its place in the atlas. timing.z: how far it rises.
// timing.w: 0 for the letter, or 1 to 4 for the corner to which a dark copy is moved. Those make its outline,
// since the atlas reaches less than a pixel beyond a small letter.
#include "lib/instance.glsl"

void main() {
    vec2 corner = p3d_Vertex.xy * 0.5 + 0.5;
    float left = 1.0 - instance_age();
    vec2 aside = heading((timing.w + 0.5) * TAU / 4.0) * max(1.3 * pixel, 0.9) * min(timing.w, 1.0);
    place_vertex(mix(placement.xy, placement.zw, corner) + aside + vec2(0.0, timing.z * (1.0 - left * left)));
    local = mix(state.xy, state.zw, corner);
}
