#version 330
// The shock of a pound: a crest that races over the ground and stops at the quad's edge.
#include "lib/fragment.glsl"

void main() {
    float radius = length(local) * size, left = 1.0 - age;
    float front = (1.0 - 0.82 * left * left * left * left) * (size - 1.5), behind = front - radius;
    float around = clock_angle(local) * floor(size * 0.7), luck = fract(floor(around) * floor(around) * 0.137 + seed);
    float crest = inside(abs(behind - 1.0) - 0.5 - 1.8 * left * left);
    // Spokes of uneven length trail it, and the ground dips into shadow behind them.
    float trailing = step(0.0, behind) * max(1.0 - behind / (size * (0.06 + 0.26 * luck) * left + 1.0), 0.0);
    float spoke = trailing * fade(0.0, 0.45 * trailing + 0.01, abs(fract(around) - 0.5));
    float trough = step(0.0, behind) * fade(0.0, size * 0.22, behind);
    vec3 light = color.rgb * (crest + 0.5 * spoke + 0.07 * trough * trough) + 0.5 * crest * left * left;
    emit(light * left, 0.4 * trough * left);
}
