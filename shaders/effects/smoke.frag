#version 330
// A puff from the damaged Gate: a flame at first, then smoke of the look's colour.
#include "lib/fragment.glsl"
#include "lib/noise.glsl"

const vec3 FLAME = vec3(2.2, 0.5, 0.06);

void main() {
    float billow = cloudy(local * 2.2 + seed + vec2(0.0, -age * 2.0), 2);
    float thick = fade(0.25, 0.8, length(local) + (0.5 - billow) * 0.5) * smoothstep(0.0, 0.06, age) * fade(0.3, 1.0, age);
    float heat = fade(0.02, 0.3, age);
    emit(mix(color.rgb * (0.3 + billow + 0.4 * local.y), FLAME * billow, heat * heat) * thick * thick, thick * 0.85);
}
