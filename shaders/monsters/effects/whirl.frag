#version 330
// The Maelstrom's whirlpool: foaming arms that wind into a dark throat.
#include "lib/fragment.glsl"
#include "monsters/patterns.glsl"

void main() {
    float open = smoothstep(0.0, 0.14, age) * (1.0 - 0.8 * smoothstep(0.6, 1.0, age)) + 0.001, radius = length(local) / open;
    float wound = clock_angle(local) * 4.0 + sqrt(radius) * 4.2 + age * 5.0 + seed, arm = fract(wound);
    float pool = fade(0.8, 0.84, radius - 0.16 * arm) * fade(0.85, 1.0, age);
    float foam = smoothstep(0.74, 0.86, arm + 0.25 * zigzag(radius * 6.0 + wound * 0.5) - 0.08) * fade(0.96, 1.0, arm);
    vec3 water = color.rgb * (0.12 + 0.45 * arm * arm) + vec3(0.4, 0.55, 0.6) * foam;
    emit(water * smoothstep(0.06, 0.6, radius) * pool, pool * 0.8);
}
