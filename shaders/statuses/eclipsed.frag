#version 330
// Eclipsed: the creature stands before a black sun, whose corona shows all round it.
#include "lib/fragment.glsl"

const vec3 SUNLIGHT = vec3(1.1, 0.8, 0.5);

void main() {
    float radius = length(local), rim = 0.64, disc = inside((radius - rim) * size);
    float ray = abs(fract(clock_angle(local) * 12.0 + time * 0.4) - 0.5) * 2.0;
    float corona = inside((radius - rim - 0.06 - 0.28 * ray * ray * ray) * size) * fade(rim, 1.1, radius);
    emit(mix(color.rgb * corona * (1.0 - disc), SUNLIGHT, ring(radius * size, rim * size, 0.45)), max(disc * 0.85, corona));
}
