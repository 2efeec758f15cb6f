#version 330
// Gusts that chase one another round.
#include "elements/aura.glsl"

void main() {
    float height = aura_height(), around = clock_angle(local), gusts = 0.0;
    for (float lane = 0.0; lane < 2.0 + float(HDR); lane++) {
        float along = fract(around * 3.0 - time * (0.9 + lane * 0.35) + lane * 0.37 + seed);
        float width = 0.015 + 0.075 * along * fade(0.85, 1.0, along);
        gusts += fade(0.0, width + pixel / size, abs(height - 0.05 - lane * 0.24 - along * 0.22)) * along * along;
    }
    emit_aura(color.rgb * (gusts * 1.4 + 0.14 * (1.0 - height) * (1.0 - height)), 0.0);
}
