#version 330
// A Ley Line: a hot thread in a soft glow, with pulses that run towards the Gate.
// color.a: 1 when awake, less while dormant.
#include "lib/fragment.glsl"

void main() {
    float awake = smoothstep(0.3, 1.0, color.a);
    vec2 waves = smoothstep(0.0, 0.5, abs(fract(local.x * vec2(0.0366, 0.0138) - time * vec2(1.11, 0.49)) - 0.5)) * 2.0 - 1.0;
    float waver = waves.x * waves.y * 0.05 * awake;
    float across = abs(local.y + waver), halo = 1.0 - abs(local.y);
    float core = fade(0.02, 0.19, across);
    float wisp = fade(0.0, 0.08, abs(local.y - waves.y * 0.3 - waves.x * 0.08));
    float phase = fract(local.x / 120.0 - time * 0.55);
    float pulse = 0.7 + 1.7 * awake * phase * phase * phase * fade(0.9, 1.0, phase);
    vec3 light = color.rgb * (core * pulse + halo * halo * halo * 0.26 + wisp * 0.22 * awake);
    emit((light + core * core * core * pulse * 0.17 * awake * color.b) * color.a, 0.0);
}
