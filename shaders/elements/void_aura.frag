#version 330
// Dark tendrils that wind inwards.
#include "elements/aura.glsl"

void main() {
    float height = aura_height();
    float around = fract(clock_angle(local) * aura_count(10.0) + height * 1.3 + 0.4 * abs(fract(height * 1.1 + time * 0.5) - 0.5) + time * 0.5);
    float shape = abs(around - 0.5) - 0.4 * (0.92 - height);
    float dark = fade(-0.05, 0.0, shape), rim = fade(-0.02, 0.13, abs(shape));
    emit_aura(color.rgb * (rim * (0.5 + 0.6 * around) + 0.1 * (1.0 - dark) * max(1.0 - height, 0.0)), dark * 0.9);
}
