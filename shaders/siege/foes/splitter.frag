#version 330
// A Splitter: three eyes in one skin, which strain apart as it is hurt.
#include "siege/foes/foe.glsl"

void main() {
    vec2 p = posed(), nearest = vec2(9.0);
    float lobes = 9.0, apart = 0.37 + 0.12 * WOUNDS;
    for (float lobe = 0.0; lobe < 3.0; lobe++) {
        float beat = sin(time * 4.0 + seed + lobe * 2.1);
        vec2 from_lobe = p - vec2(0.0, 0.06) - heading((lobe / 3.0 - 0.25) * TAU) * (apart + 0.035 * beat);
        lobes = melt(lobes, length(from_lobe) - 0.31 - 0.02 * beat, 0.08);
        if (dot(from_lobe, from_lobe) < dot(nearest, nearest)) nearest = from_lobe;
    }
    part(melt(lobes, length(p - vec2(0.0, 0.06)) - 0.14, 0.05), HIDE, 0.28, 1.0);
    vec2 m = mirrored(p - vec2(0.0, 0.06));
    float seams = min(segment(m, vec2(0.0), vec2(0.0, 0.3)), segment(m, vec2(0.0), vec2(0.26, -0.15)));
    kindle(seams - 0.03 - 0.03 * WOUNDS, color.rgb * 0.7);
    stare(nearest, 0.135);
    emit_foe(p, 1.0);
}
