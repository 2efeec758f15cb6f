#version 330
// What Corruption leaves on the ground: a dark blot whose veins cool.
#include "lib/fragment.glsl"
#include "lib/noise.glsl"

void main() {
    float blot = fade(0.35, 0.8, length(local) + (noise(local * 2.6 + seed) - 0.5) * 0.55 + age * 0.2);
    float left = 1.0 - age;
    float ember = fade(0.0, 0.07, abs(noise(field * 0.16) - 0.5)) * left;
    emit(color.rgb * blot * (0.05 + ember) * left, blot * 0.7 * left);
}
