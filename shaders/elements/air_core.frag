#version 330
// Air: a blue orb that throws off three blades of wind.
#include "entities/conduit.glsl"

void main() {
    vec2 p = local / core_radius();
    float radius = length(p), orb = covered(radius - 0.68);
    float around = fract(clock_angle(p) * 3.0 + radius * 0.75 - time * (1.3 + SPEED) + seed);
    float shape = max((abs(around - 0.5) - 0.24 * (1.95 - radius)) * radius * 1.6, radius - 1.9);
    float blade = covered(shape) * (1.0 - orb) * smoothstep(0.78, 0.92, radius);
    float depth = max(1.0 - radius * radius / 0.46, 0.0);

    vec3 light = mix(glow_around(radius - 0.7), color.rgb * (0.45 + 1.1 * around) + 0.25 * smoothstep(0.55, 0.8, around), blade);
    light = mix(light, color.rgb * (0.3 + 0.9 * depth) + depth * depth * depth * (0.3 + 1.2 * RECOIL), orb);
    emit_conduit(light, max(orb, covered(shape - 0.1)));
}
