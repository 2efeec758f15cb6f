#version 330
// A ring of rock teeth that the heaviest pounds drive up out of the ground, and that sink again.
#include "lib/fragment.glsl"
#include "lib/lamps.glsl"

const vec3 ROCK = vec3(0.13, 0.125, 0.19);
const float RING = 0.72;

void main() {
    float count = floor(size * 0.17), tooth = floor(clock_angle(local + vec2(0.0, -0.08)) * count);
    float luck = fract(tooth * (tooth * 0.173 + 0.618) + seed), angle = (tooth + 0.5) / count * TAU;
    vec2 outward = vec2(sin(angle), cos(angle)), p = (local - outward * (RING + 0.1 * (fract(luck * 7.0) - 0.5))) * size;
    float risen = smoothstep(0.0, 0.08, age - 0.06 * luck) * fade(0.45, 1.0, age);
    // It is whole, and slides up out of a slit.
    float height = mix(10.0, 19.0, luck), up = (p.y + height * (1.0 - risen)) / height;
    p.x -= outward.x * p.y * 0.4;
    // Sheer sides, and a top that is broken off aslant.
    float ridge = p.x - (fract(luck * 13.0) - 0.5) * 5.0, top = ((up - 1.0) * height + abs(ridge) * (ridge < 0.0 ? 1.0 : 1.7)) * 0.6;
    float shape = max(max(abs(p.x) - 7.0 + 3.0 * up, top), abs(p.x) * 0.35 - 2.5 - p.y);
    float lit = (ridge < 0.0 ? 0.35 + 0.4 * up : 0.1) + (top > -1.2 ? 0.45 : 0.0);
    vec3 light = ROCK * lit * (0.9 + 0.5 * light_at(field)) + color.rgb * fade(-3.0, 2.0, p.y - abs(p.x) * 0.35) * (1.0 - age);
    emit(light * inside(shape) * step(0.01, risen), inside(shape - 1.0) * step(0.01, risen));
}
