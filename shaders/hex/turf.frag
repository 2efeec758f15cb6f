#version 330
// Grass, moss or mud.
#include "hex/slab.glsl"

void main() {
    vec4 noise = grain(field * vec2(3.0, 2.2));
    vec3 hue = color.rgb * mix(vec3(0.7, 0.9, 1.1), vec3(1.35, 1.1, 0.8), noise.r);
    paint_slab(local * size, hue * (0.15 + noise.a * 1.0 + noise.b * 0.7), noise.g);
}
