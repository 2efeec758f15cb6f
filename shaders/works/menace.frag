#version 330
// About a hostile site: a stain with a toothed edge, which throbs like a heart.
#include "works/glow.glsl"

void main() {
    vec2 p = on_ground();
    float far = length(p), beat = pow(1.0 - fract(time * 0.7 + seed), 3.0);
    float edge = 0.68 + 0.05 * beat + 0.46 * abs(fract(clock_angle(p) * 11.0 + time * 0.12) - 0.5);
    float within = fade(edge - 0.03, edge, far);
    emit_glow(color.rgb * within * smoothstep(edge - 0.2, edge, far) * (0.45 + 0.4 * beat), within * 0.75);
}
