#version 330
// What Corruption leaves on the ground: a dark blot whose veins cool.
#include "lib/fragment.glsl"
#include "lib/noise.glsl"

void main() {
    float grain = noise(field * 0.17), left = 1.0 - age;
    float blot = fade(0.35, 1.0, length(local) + grain * 0.3 + age * 0.2) * left;
    emit(color.rgb * blot * (0.05 + max(1.0 - abs(grain - 0.5) * 14.0, 0.0) * left), min(blot * 1.2, 0.75));
}
