#version 330
// Streaks that circle, lying flat. Those behind the middle are faint, as if the model hid them.
#include "works/glow.glsl"

void main() {
    vec2 p = on_ground() * vec2(1.0, 1.3);
    float far = length(p), along = fract(clock_angle(p) * 2.0 - time * 0.55 + seed);
    float streak = fade(0.0, 0.02 + 0.07 * along, abs(far - mix(0.58, 0.9, along))) * along * fade(0.88, 1.0, along);
    emit_glow(color.rgb * streak * mix(1.0, smoothstep(0.25, 0.6, abs(p.x)), step(0.0, p.y)), 0.0);
}
