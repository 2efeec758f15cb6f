#version 330
// Inferno's ignition: a pillar of flame leaps up behind the enemy, and tears loose from the ground.
#include "lib/fragment.glsl"
#include "lib/noise.glsl"
#include "lib/shapes.glsl"
#include "links/fire.glsl"

void main() {
    float left = 1.0 - age, risen = 1.0 - left * left * left * left;
    vec2 p = local + vec2(0.07 * sin(local.y * 8.0 - age * 14.0 + seed) * (local.y + 0.3), 0.0), both = vec2(abs(p.x), p.y);
    float flame = taper(p, vec2(0.0), vec2(0.0, 0.95 * risen + 0.01), 0.34, 0.0);
    flame = melt(flame, taper(both, vec2(0.22, -0.06), vec2(0.5, 0.58) * (risen + 0.01), 0.19, 0.0), 0.06);
    flame += (noise(vec2(p.x * 9.0 + seed, p.y * 4.0 - age * 7.0)) - 0.5) * 0.14 + age * age * age * (0.42 - 0.25 * p.y);
    float body = inside(flame * size), ground = ring(length((local + vec2(0.0, 0.15)) * vec2(1.0, 1.9)) * size, risen * size * 0.7, 0.7);
    emit(mix(color.rgb * ground * left * left, fire(color.rgb, -flame * 4.2), body), body);
}
