#version 330
// Gusts that chase one another round, with lightning among them.
#include "elements/aura.glsl"

void main() {
    float height = aura_height(), gusts = 0.0;
    for (float lane = 0.0; lane < 3.0; lane++) {
        float along = fract(clock_angle(local) * 3.0 - time * (0.9 + lane * 0.35) + lane * 0.37 + seed);
        float width = 0.015 + 0.075 * along * fade(0.85, 1.0, along);
        gusts += fade(0.0, width + pixel / size, abs(height - 0.05 - lane * 0.24 - along * 0.22)) * along * along;
    }
    float stray = cloudy(outward() * aura_count(22.0) + mod(floor(time * 9.0), 64.0) * 3.0, 3);
    float crackle = exp(-abs(height + 0.2 - stray * 1.1) * size * 0.5) * smoothstep(0.45, 0.6, noise(outward() * 1.6 + time));
    emit_aura(color.rgb * (gusts * 1.2 + crackle * 1.5 + 0.14 * (1.0 - height) * (1.0 - height)) + crackle * 0.4, 0.0);
}
