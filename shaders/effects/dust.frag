#version 330
// Dust that a pound drives outwards. It takes the lamps' light, and thins into wisps.
#include "lib/fragment.glsl"
#include "lib/lamps.glsl"
#include "lib/noise.glsl"

void main() {
    float left = 1.0 - age, front = 1.0 - 0.7 * left * left * left;
    vec2 p = local / front;
    float billow = cloudy(p * (2.5 + size * 0.035) + seed, 1 + HDR), radius = length(p) + (0.5 - billow) * 0.42;
    float bank = smoothstep(0.2 + 0.45 * age, 0.76, radius) * fade(0.74, 0.9, radius) * fade(0.9, 1.0, length(local));
    float thick = bank * smoothstep(age * 0.7 - 0.15, age * 0.7 + 0.35, billow) * fade(0.3, 1.0, age);
    emit(color.rgb * (0.25 + billow * billow * 1.6) * (0.7 + 0.6 * light_at(field)) * thick * thick, thick * 0.7);
}
