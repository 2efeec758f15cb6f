#version 330
// The focus meter, as a dial round the lifted piece. params.x: how much is left, 0 to 1.
#include "lib/fragment.glsl"

const vec3 LOW = vec3(1.4, 0.45, 0.2);

void main() {
    float radius = length(local) * size, at = size - 6.0, around = clock_angle(local), left = params.x;
    float full = step(around + 1e-4, left);
    float hours = ring(radius, at, 4.0) * inside((0.5 - abs(fract(around * 12.0) - 0.5)) * TAU * radius / 12.0 - 0.8);
    float hand = inside(distance(local * size, heading(TAU * left).yx * at) - 4.2) * step(1e-3, left);
    float line = max(ring(radius, at, 0.4 + 1.3 * full), hours);
    vec3 hue = mix(LOW, color.rgb, smoothstep(0.15, 0.4, left));
    emit(hue * (line * mix(0.12, 1.0, full) + hand * 1.5), ring(radius, at, 1.6 + 1.4 * full) * 0.6);
}
