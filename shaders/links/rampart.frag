#version 330
// Rampart: a battlement of dressed stones, tall and low by turns, threaded on a green light. They heave slowly.
#include "links/link.glsl"
#include "lib/lighting.glsl"

const vec3 STONE = vec3(0.56, 0.54, 0.44);

void main() {
    vec2 p = on_link();
    vec3 block = piece(11.5);
    float tall = mod(block.y, 2.0), chance = hash(vec2(block.y * 7.0, luck()));
    float wave = 0.5 + 0.5 * sin(block.y * 0.7 - time * 2.2);
    vec2 q = turned(vec2(block.x, p.y - (wave - 0.5) * 1.2), (chance - 0.5) * 0.16);
    vec2 half_size = vec2(block.z * 0.5 - 1.0, mix(3.8, 7.4, tall) + chance * 0.7 + 3.0 * surge());
    float stone = rounded_box(q, half_size, 1.2);

    vec3 normal = bevel(stone, 2.2);
    float grain = noise(q * 0.55 + block.y * 9.0), sky = sky_light(normal);
    vec3 face = STONE * (0.08 + 1.5 * sky * sky * sky) * (0.65 + 0.4 * grain + 0.3 * chance);
    face += color.rgb * 0.05 * (1.0 - normal.z);
    // Each tall one bears a rune.
    float rune = abs(diamond(q, vec2(2.0, 3.6))) - 0.5;
    face *= 1.0 - 0.7 * tall * inside(rune - 0.7);
    face = mix(face, color.rgb * (0.6 + 0.9 * wave + FLARE), tall * inside(rune));

    vec3 thread = color.rgb * (inside(abs(p.y) - 2.2) * (0.7 + 0.7 * wave) + haze(abs(p.y), 14.0) * 0.2);
    thread *= mix(1.0, 0.1, inside(stone - 1.0) * step(2.2, abs(p.y)));
    emit_link(mix(thread, face, inside(stone)), inside(stone - 1.4));
}
