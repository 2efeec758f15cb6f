#version 330
// The sunburst that the legendary Conduit stands on.
#include "lib/fragment.glsl"

void main() {
    float radius = length(local), around = fract(clock_angle(local) + time * 0.02) * 16.0;
    float across = fract(around) * 2.0 - 1.0, tip = mod(floor(around), 2.0) < 0.5 ? 0.98 : 0.8;
    float ray = inside((radius - mix(tip, 0.52, abs(across))) * size * 0.4);
    float sheen = 0.75 + 0.45 * sin(clock_angle(local) * TAU * 2.0 - time * 2.0);
    float facet = (across < 0.0 ? 1.0 : 0.4) * smoothstep(0.42, 0.85, radius);
    emit(color.rgb * (ray * facet * sheen + 0.25 * fade(0.4, 1.0, radius) * (1.0 - ray)), ray * 0.85);
}
