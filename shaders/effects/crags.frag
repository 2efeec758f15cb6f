#version 330
// A ring of rock teeth that the heaviest pounds drive up out of the ground, and that sink again.
#include "lib/fragment.glsl"
#include "lib/lamps.glsl"

const vec3 ROCK = vec3(0.2, 0.17, 0.22);
const float RING = 0.72;

void main() {
    float count = floor(size * 0.2), tooth = floor(clock_angle(local + vec2(0.0, -0.08)) * count);
    float luck = fract(tooth * (tooth * 0.173 + 0.618) + seed), angle = (tooth + 0.5) / count * TAU;
    vec2 outward = vec2(sin(angle), cos(angle)), p = (local - outward * (RING + 0.1 * (fract(luck * 7.0) - 0.5))) * size;
    float risen = smoothstep(0.0, 0.08, age - 0.06 * luck) * fade(0.45, 1.0, age);
    // It is whole, and slides up out of a slit.
    float height = mix(11.0, 20.0, luck), up = (p.y + height * (1.0 - risen)) / height;
    p.x -= outward.x * p.y * 0.3;
    float shape = max(abs(p.x) - 6.0 * (1.0 - up) * (0.8 + 0.5 * up), abs(p.x) * 0.4 - 2.0 - p.y) + 9.0 * step(1.0, up);
    float lit = p.x < 1.2 * (1.0 - up) ? 0.55 + 0.7 * up : 0.16;
    vec3 light = ROCK * lit * (0.9 + 0.5 * light_at(field)) + color.rgb * fade(-2.0, 3.5, p.y) * (1.0 - age);
    emit(light * inside(shape) * step(0.01, risen), inside(shape - 1.0) * step(0.01, risen));
}
