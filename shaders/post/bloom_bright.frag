#version 330
// The first step of bloom: keeps what is bright.
#include "post/blur.glsl"

uniform vec2 threshold;

void main() {
    // Capped, or one hot pixel would flicker as a blot.
    vec3 light = clamp(blurred(1.0), 0.0, 12.0);
    result = vec4(light * smoothstep(threshold.x, threshold.y, max(light.r, max(light.g, light.b))), 1.0);
}
