#version 330
// How deep the Corruption about one rift lies, 0 to 1. The ground turns from about 0.3, and along its veins sooner.
// params.x: how near the Gate it may come, in field pixels.
#include "lib/fragment.glsl"
#include "lib/noise.glsl"

void main() {
    float lobes = noise(field / 74.0 + vec2(0.0, time * 0.04));
    float within = min(size * (1.0 - length(local) * (1.0 + 0.3 * lobes)), (length(field) - params.x) * 1.6 - 50.0 * lobes);
    within = max(within, 0.0);
    result = vec4(0.0, 0.0, 0.0, within / (within + 110.0));
}
