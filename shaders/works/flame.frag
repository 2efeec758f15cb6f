#version 330
// Tongues of fire over a model's own flame. They leap as the tower fires.
#include "works/glow.glsl"
#include "lib/noise.glsl"

void main() {
    float height = local.y * 0.5 + 0.5, beat = time * 4.0 + seed;
    float across = local.x + 0.16 * height * sin(height * 6.0 - beat * 1.6);
    float girth = sqrt(height) * (1.0 - height) * (1.25 + 0.4 * RECOIL);
    float heat = girth - abs(across) + (noise(vec2(across * 5.0 + seed, height * 4.5 - beat)) - 0.55) * 0.6 * height;
    float body = smoothstep(0.0, 0.07, heat) * smoothstep(0.05, 0.22, height) * fade(0.85, 1.0, height);
    vec3 light = color.rgb * vec3(0.7, 0.45, 0.2) + vec3(0.25, 0.62, 0.05) * smoothstep(0.1, 0.42, heat);
    emit_glow(light * body, body * 0.9);
}
