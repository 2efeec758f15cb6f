#version 330
// A ring of flames.
#include "elements/aura.glsl"

void main() {
    float height = aura_height();
    vec2 p = outward() * aura_count(18.0);
    float tongues = noise(p + vec2(seed, height * 0.9 - time * 1.7)) * 0.6 + noise(p * 2.1 + vec2(height * 2.0 - time * 3.1, seed)) * 0.4;
    float licks = noise(p * 2.6 + vec2(height * size * 0.05 - time * 4.0, height * size * 0.03));
    tongues += (licks - 0.5) * 0.36;
    float heat = max(tongues * 1.25 - 0.12 - height, 0.0);
    emit_aura(color.rgb * smoothstep(0.0, 0.14, heat) * vec3(0.7, 0.25 + 1.6 * heat, 0.2) + vec3(1.0, 0.6, 0.1) * heat * heat * heat, smoothstep(0.0, 0.3, heat) * 0.6);
}
