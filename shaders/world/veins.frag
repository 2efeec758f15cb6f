#version 330
// Bakes into the alpha of the land's colour how near a vein of Corruption runs.
#include "lib/fragment.glsl"
#include "lib/cells.glsl"

void main() {
    vec2 luck, warp = vec2(noise(field / 31.0), noise(field / 31.0 + 17.0)) + noise(field / 9.0) * 0.22;
    float trunks = exp(-stones(field / 84.0 + warp * 0.5, luck).x * (12.0 + 14.0 * warp.x));
    float twigs = exp(-stones(field / 27.0 + warp * 0.8, luck).x * 9.0) * (0.42 + 0.42 * warp.y);
    result = vec4(0.0, 0.0, 0.0, max(trunks, twigs));
}
