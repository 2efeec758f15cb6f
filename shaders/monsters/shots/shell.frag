#version 330
// An iron shell with a hot seam, and a fuse that spits.
#include "monsters/shots/shot.glsl"

void main() {
    vec2 p = local / 0.32;
    float radius = length(p), seam = fade(0.08, 0.2, abs(dot(p, heading(FLOWN * 0.12))));
    vec3 iron = vec3(0.05, 0.055, 0.075) * (1.0 + 5.0 * smoothstep(0.65, 1.0, radius)) + 0.7 * fade(0.1, 0.35, length(p - vec2(0.25, 0.4)));
    float spit = fade(0.05, 0.12, length(vec2(zigzag(local.x * 5.0 + FLOWN * 0.2) / 5.0, local.y - 0.1 * sin(local.x * 14.0 + seed))) * 2.0);
    emit_shot((radius - 1.0) * 0.32, mix(iron, color.rgb, seam), wake(0.26) + color.rgb * spit * step(local.x, 0.0) * (1.0 + local.x) * 2.0);
}
