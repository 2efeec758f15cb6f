#version 330
// The eye of a storm: streaks of fire that wheel about the Gate, the inner ones fastest.
#include "lib/fragment.glsl"

const float LANES = 17.0;

void main() {
    float radius = length(local), around = clock_angle(local);
    float across = radius * LANES - around * 2.0, lane = floor(across), luck = fract(mod(lane, 2.0) * 0.618 + 0.2);
    float along = fract(around * 3.0 + radius * 2.6 + luck - time * (0.35 + 0.3 * luck));
    float width = 0.34 * along * fade(0.85, 1.0, along);
    float streak = fade(0.0, width + 0.02, abs(across - lane - 0.5)) * along * along;
    float reach = smoothstep(0.42, 0.56, radius) * fade(0.55, 1.0, radius);
    emit(color.rgb * vec3(1.0, 0.6 + streak, 1.0) * reach * (streak * 1.3 + 0.05 * along) * color.a, 0.35 * reach);
}
