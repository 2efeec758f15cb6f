#version 330
// Gouts of lava that are thrown up, and fall back.
#include "lib/fragment.glsl"
#include "lib/noise.glsl"
#include "lib/shapes.glsl"
#include "links/fire.glsl"

const float GOUTS = 7.0;

vec2 flight(vec2 launch, float moment) { return launch * vec2(moment, moment * (1.0 - moment) * 4.0) - vec2(0.0, 0.2 * moment); }

void main() {
    float gouts = 9.0;
    for (float gout = 0.0; gout < GOUTS; gout++) {
        float chance = fract(seed + gout * 0.618), side = (gout + chance) / GOUTS * 2.0 - 1.0;
        vec2 launch = vec2(side * 0.85, 0.95 - 0.45 * abs(side) - 0.2 * chance);
        float radius = (0.055 + 0.04 * chance) * fade(0.7, 1.0, age);
        gouts = min(gouts, taper(local, flight(launch, age), flight(launch, age - 0.1), radius, 0.0));
    }
    float body = inside(gouts * size) * fade(0.9, 1.0, age);
    emit(fire(color.rgb, 0.35 - gouts * 12.0 - age * 0.4) * body, body);
}
