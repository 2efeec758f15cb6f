#version 330
// The frost that a chilled creature leaves on the ground.
#include "lib/fragment.glsl"
#include "lib/noise.glsl"

void main() {
    float blot = fade(0.4, 0.85, length(local) + (noise(local * 4.0 + seed) - 0.5) * 0.5 + age * 0.25) * (1.0 - age);
    float grain = veins(field * 0.3, 0.07) * 0.6 + smoothstep(0.8, 0.95, noise(field * 0.8));
    emit(color.rgb * blot * (0.22 + grain), blot * 0.7);
}
