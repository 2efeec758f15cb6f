#version 330
// How far a coming pound will reach. params: how near it is, 0 to 1, 1 as it lands, falling to 0,
// and 1 for reduced motion. Teeth grow inwards from the rim, and a ring swells to meet them.
#include "lib/fragment.glsl"

void main() {
    float radius = length(local) * size, rim = size - 2.5, within = rim - radius;
    float nearness = params.x, landed = params.y, shown = smoothstep(0.0, 0.3, nearness) * (0.4 + 0.6 * nearness);
    float across = abs(fract(clock_angle(local) * floor(size * 0.3)) - 0.5) * TAU / 0.3;
    float edge = min(abs(within) - 0.6, max(-within, across * 1.2 + (within - 2.0 - 5.0 * max(nearness, params.z)) * 0.6));
    float behind = rim * mix(0.25, 1.0, nearness) - radius;
    float swell = step(0.0, behind) * 0.05 * fade(0.0, 22.0, behind) + 0.3 * inside(abs(behind) - 0.4);
    float strength = max(shown, landed) * color.a;
    emit(color.rgb * (inside(edge) * strength + swell * shown * color.a * (1.0 - params.z)), 0.6 * inside(edge - 1.3) * strength);
}
