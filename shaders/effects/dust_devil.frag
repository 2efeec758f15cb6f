#version 330
// Sandstorm's swirl: a funnel of sand spins up about the enemy, and scatters.
#include "lib/fragment.glsl"
#include "lib/noise.glsl"

const float COILS = 6.0;

void main() {
    float risen = smoothstep(0.0, 0.3, age), sand = 0.0;
    for (float coil = 0.0; coil < COILS; coil++) {
        float up = coil / (COILS - 1.0), radius = mix(0.3, 0.72, up * up) * (0.75 + 0.4 * age);
        vec2 p = (local - vec2(0.08 * sin(up * 4.0 + age * 9.0), mix(-0.3, 0.68, up * risen))) * vec2(1.0, 3.2);
        float wisp = fract(clock_angle(p) + age * 3.0 + coil * 0.38 + seed);
        sand = max(sand, fade(0.0, 0.03 + 0.13 * wisp, abs(length(p) - radius)) * wisp * fade(0.9, 1.0, wisp));
    }
    float grain = hash(floor(local * size * 0.8) * vec2(3.0, 7.0) + floor(seed));
    sand *= (0.6 + 0.8 * grain) * smoothstep(age * 2.0 - 1.2, age * 2.0 - 1.0, grain) * risen;
    emit(color.rgb * sand, min(sand, 1.0) * 0.6);
}
