#version 330
// Marsh gas that creeps over a swamp, the sheen of its pools, and a will-o'-the-wisp.
#include "hex/motion.glsl"

const vec3 MIST = vec3(0.075, 0.055, 0.12);

void main() {
    vec4 gas = grain(field * vec2(0.7, 1.7) + time * vec2(3.0, -2.2));
    float mist = smoothstep(0.45, 0.85, gas.r * 0.75 + gas.b * 0.25), shown = in_the_open();
    float sheen = on_the_cover() * smoothstep(0.4, 0.9, gas.g) * 0.13;
    emit((MIST * mist + color.rgb * (sheen + 3.0 * wanderer(local * size, 0.0, 5.5))) * shown, mist * 0.25 * shown);
}
