#version 330
// A ring of upright flames that runs outwards over the ground and burns down.
#include "lib/fragment.glsl"
#include "lib/shapes.glsl"
#include "links/fire.glsl"

const float HEIGHT = 0.36;

void main() {
    float left = 1.0 - age, front = (1.0 - 0.75 * left * left * left * left) * 0.74, count = floor(6.0 + size * 0.16);
    // A flame's middle lies above its foot, so the ring is looked up there.
    vec2 ground = (local + vec2(0.0, 0.04)) * vec2(1.0, 1.16);
    float tongue = floor(clock_angle(ground) * count), luck = fract(tongue * 0.618 + seed), angle = (tongue + 0.5) / count * TAU;
    vec2 p = ground - vec2(sin(angle), cos(angle)) * front;
    float tall = HEIGHT * (0.6 + 0.4 * luck) * fade(0.35, 1.0, age) * front / 0.74 * sqrt(36.0 / size) + 0.001;
    p.x += 0.09 * (p.y + tall * 0.3) * sin(p.y * 22.0 - age * 22.0 + luck * 9.0) * 2.0;
    float flame = taper(p, vec2(0.0, -0.25 * tall), vec2(0.0, 0.72 * tall), 0.3 * tall, 0.0);
    float body = inside(flame * size) * fade(0.85, 1.0, age), within = length(ground) / front;
    vec3 embers = color.rgb * (0.05 + 0.3 * smoothstep(0.6, 1.0, within)) * fade(0.95, 1.12, within) * left * left;
    emit(mix(embers, fire(color.rgb, -flame / tall * 3.6), body), body);
}
