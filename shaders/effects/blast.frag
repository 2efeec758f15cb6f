#version 330
// An explosion that rolls outwards and hollows, so that what it hit stays in sight.
#include "lib/fragment.glsl"
#include "lib/noise.glsl"

void main() {
    float left = 1.0 - age, front = 1.0 - 0.75 * left * left * left;
    float billow = cloudy(local / front * 3.4 + seed, 1 + HDR);
    float radius = length(local) / front + (billow - 0.5) * 0.36;
    float shell = fade(0.82, 0.92, radius) * smoothstep(age * 0.8 - 0.1, 0.9, radius) * fade(0.92, 1.0, length(local));
    // It dies in holes, not by dimming, since dim orange is mud.
    shell *= smoothstep(age - 0.25, age, billow * 0.9) * fade(0.8, 1.0, age);
    float heat = shell * (0.35 + 1.3 * billow * left);
    emit(color.rgb * heat * vec3(1.3, 0.25 + heat, heat), shell * 0.4);
}
