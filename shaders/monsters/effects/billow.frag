#version 330
// Round puffs of steam, ash or spores that roll outwards and shrink away.
#include "lib/fragment.glsl"

const float PUFFS = 7.0;

void main() {
    float left = 1.0 - age, out_by = 1.0 - left * left * left, shade = 0.0, cover = 0.0;
    for (float each = 0.0; each < PUFFS; each++) {
        float luck = fract(each * 0.618 + seed);
        vec2 p = local - heading(each * TAU / PUFFS + seed) * vec2(0.62, 0.45) * out_by * (0.7 + 0.3 * luck) - vec2(0.0, age * 0.25);
        float radius = (0.22 + 0.14 * luck) * (0.4 + 0.6 * out_by) * fade(0.35, 1.0, age) + 0.001;
        float own = fade(0.7, 1.0, length(p) / radius);
        shade = mix(shade, 0.6 + 0.5 * (p.y - 0.4 * p.x) / radius, own);
        cover = max(cover, own);
    }
    emit(color.rgb * max(shade, 0.0) * cover * 0.8, cover * 0.7);
}
