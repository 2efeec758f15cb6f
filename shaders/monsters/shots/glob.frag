#version 330
// A wobbling gout of water or mire, with drops behind it. The accent swirls within.
#include "monsters/shots/shot.glsl"

void main() {
    float wobble = zigzag(FLOWN * 0.03) - 0.25;
    float gout = melt(oval(local, vec2(0.3 + wobble * 0.2, 0.28 - wobble * 0.2)), taper(local, vec2(0.0), vec2(-0.55, wobble * 0.3), 0.16, 0.03), 0.1);
    gout = min(gout, min(length(local - vec2(-0.72, -wobble * 0.5)) - 0.07, length(local - vec2(-0.5, 0.24)) - 0.05));
    float swirl = smoothstep(0.28, 0.34, zigzag(clock_angle(local) * 2.0 + length(local) * 4.0 - FLOWN * 0.04));
    vec3 light = mix(color.rgb, ACCENT, swirl * 0.85) * (0.5 + 0.7 * smoothstep(-0.12, 0.0, gout));
    emit_shot(gout, light + fade(0.04, 0.08, length(local - vec2(0.1, 0.11))), vec3(0.0));
}
