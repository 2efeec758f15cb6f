#version 330
// A ring that is drawn inwards, trailing threads, and winks out.
#include "lib/fragment.glsl"
#include "lib/noise.glsl"

void main() {
    float radius = length(local), front = (1.0 - age * age) * 0.8;
    float outside = radius - front;
    float threads = smoothstep(0.6, 0.95, noise(local / max(radius, 1e-4) * sqrt(size) * 1.6 + seed));
    float wake = step(0.0, outside) * exp(-max(outside, 0.0) * 7.0) * threads * 0.6 * fade(0.8, 1.0, radius);
    emit(color.rgb * (inside(abs(outside) * size - 0.6) + wake * 0.7) * smoothstep(0.0, 0.3, age) * fade(0.9, 1.0, age), 0.0);
}
