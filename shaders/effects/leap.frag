#version 330
// Wildfire's jump: a fireball that arches from one enemy to the next. A beam: see beam.vert.
#include "lib/fragment.glsl"

void main() {
    float span = max(params.y, 1.0), along = local.x * params.z / span, height = 0.8 * size;
    // It arches up the screen, whichever way it flies.
    float y = local.y * size * params.w, flown = min(age * 1.7, 1.0);
    float slope = 4.0 * height * (1.0 - 2.0 * along) / span;
    float off = abs(y - 4.0 * height * along * (1.0 - along)) * inversesqrt(1.0 + slope * slope);
    float trail = step(along, flown) * fade(0.0, 1.0, age * 1.7 - along);
    float ball = length(vec2((along - flown) * span, y - 4.0 * height * flown * (1.0 - flown))) - 3.0 * fade(0.6, 0.8, age);
    vec3 light = color.rgb * mix(vec3(0.8, 0.3, 0.2), vec3(1.0), trail) * inside(off - 1.7 * trail) * min(trail * 4.0, 1.0);
    light += (color.rgb * (inside(ball) + 0.2 * fade(0.0, 3.0, ball)) + inside(ball + 1.2)) * fade(0.6, 0.8, age);
    emit(light * fade(0.8, 1.0, age), 0.0);
}
