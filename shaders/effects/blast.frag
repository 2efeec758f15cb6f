#version 330
// An explosion that rolls outwards and hollows, so that what it hit stays in sight.
#include "lib/fragment.glsl"
#include "lib/noise.glsl"

void main() {
    float left = 1.0 - age, front = 1.0 - 0.75 * left * left * left;
    float billow = cloudy(local / front * 3.4 + seed, 2);
    float radius = length(local) / front + (billow - 0.5) * 0.36;
    float shell = fade(0.82, 0.92, radius) * smoothstep(age * 0.8 - 0.1, 0.9, radius) * fade(0.92, 1.0, length(local));
    float heat = shell * left * (0.3 + 1.5 * billow);
    emit(color.rgb * heat * vec3(1.0, 0.35 + heat, heat), shell * left * 0.6);
}
