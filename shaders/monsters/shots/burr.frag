#version 330
// A spinning seed pod with hooked spines and a glowing heart.
#include "monsters/shots/shot.glsl"

void main() {
    float radius = length(local), spine = fract(clock_angle(local) * 7.0 + FLOWN * 0.09);
    vec3 husk = mix(color.rgb * 0.16, color.rgb * 0.8, smoothstep(0.18, 0.3, radius));
    emit_shot((radius - 0.23 - 0.22 * spine * spine) * 0.7, mix(husk, color.rgb * 1.4 + 0.4, fade(0.08, 0.13, radius)), wake(0.24));
}
