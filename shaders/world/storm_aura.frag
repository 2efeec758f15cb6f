#version 330
// The eye of a storm: streaks of fire that wheel about the Gate and into it.
#include "lib/fragment.glsl"

const float LANES = 11.0;

void main() {
    float radius = length(local), around = clock_angle(local);
    float across = radius * LANES - around * 14.0, lane = floor(across), luck = fract(mod(lane, 2.0) * 0.618 + 0.2);
    float along = fract(radius * -2.6 + mod(lane, 14.0) * 0.382 - time * (0.5 + 0.4 * luck));
    float width = 0.26 * along * fade(0.85, 1.0, along);
    float streak = fade(0.0, width + 0.02, abs(across - lane - 0.5)) * along * along;
    float reach = smoothstep(0.42, 0.56, radius) * fade(0.55, 1.0, radius);
    emit(color.rgb * vec3(1.0, 0.6 + streak, 1.0) * reach * (streak * 1.3 + 0.05 * along) * color.a, 0.35 * reach);
}
