#version 330
// About a place that can be visited: a ring of beads, and a ripple that leaves it.
#include "works/glow.glsl"

void main() {
    vec2 p = on_ground();
    float far = length(p), life = fract(time * 0.45 + seed * 0.13);
    float beads = fade(0.0, 0.05, abs(far - 0.82)) * smoothstep(0.12, 0.2, abs(fract(clock_angle(p) * 12.0 - time * 0.3) - 0.5));
    float ripple = fade(0.0, 0.07, abs(far - mix(0.6, 0.93, life))) * life * (1.0 - life) * 1.6;
    emit_glow(color.rgb * (beads + ripple), 0.0);
}
