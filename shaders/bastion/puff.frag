#version 330
// Dust that is pressed out from under a piece as it lands. It spreads to both sides, and thins.
#include "lib/fragment.glsl"
#include "hex/patterns.glsl"

void main() {
    float left = 1.0 - age, spread = 1.0 - left * left * left;
    vec2 p = vec2(abs(local.x) - 0.25 - 0.35 * spread, local.y + 0.1 - 0.16 * spread);
    vec4 cloud = billow(local * 46.0 + seed * 19.0);
    float thick = smoothstep(0.0, 0.25, 0.16 + 0.2 * spread - length(p * vec2(1.0, 1.5)) + (cloud.r - 0.5) * 0.3) * left * fade(0.85, 1.0, abs(local.x));
    emit(color.rgb * (0.3 + cloud.g) * thick, thick * 0.6);
}
