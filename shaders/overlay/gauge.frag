#version 330
// The Gate's health as a ring. params.x: health left, 0 to 1.
#include "lib/fragment.glsl"

const vec3 LOW = vec3(1.1, 0.22, 0.15);  // light enough for an eye that is blind to red

void main() {
    float radius = length(local) * size;
    float band = ring(radius, size - 3.0, 1.2);
    float full = step(clock_angle(local) + 1e-4, params.x);
    vec3 hue = mix(LOW, color.rgb, smoothstep(0.2, 0.7, params.x));
    emit(band * mix(LOW * 0.025, hue, full), band * 0.9);
}
