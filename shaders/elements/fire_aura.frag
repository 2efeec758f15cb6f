#version 330
// A ring of flames.
#include "elements/aura.glsl"

void main() {
    float height = aura_height();
    vec2 p = outward() * aura_count(9.0);
    float tongues = noise(p + vec2(seed + height * 0.5 - time * 2.2, height * 0.9 - time * 1.7));
    float heat = max(0.2 + tongues * 0.8 - height, 0.0);
    emit_aura(color.rgb * heat * vec3(2.2, 0.3 + 2.4 * heat, 0.2) + vec3(1.0, 0.6, 0.1) * heat * heat * heat, heat * 0.4);
}
