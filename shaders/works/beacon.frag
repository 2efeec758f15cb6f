#version 330
// A lamp's halo, with two beams that sweep round.
#include "works/glow.glsl"

void main() {
    float far = length(local), left = max(1.0 - far, 0.0);
    vec2 way = normalize(heading(time * 0.9 + seed) * vec2(1.0, 0.45));
    float beam = smoothstep(0.93, 1.0, abs(dot(local, way)) / max(far, 1e-3));
    emit_glow(color.rgb * left * left * (0.7 * left * left + 0.6 * beam), 0.0);
}
