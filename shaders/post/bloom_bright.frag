#version 330
// The first step of bloom: keeps what is bright.
#include "post/blur.glsl"

uniform vec2 threshold;

void main() {
    // Capped, or one hot or broken pixel would spread into a blot.
    vec3 light = blurred(1.0);
    light = any(isnan(light)) ? vec3(0.0) : clamp(light, 0.0, 12.0);
    result = vec4(light * smoothstep(threshold.x, threshold.y, max(light.r, max(light.g, light.b))), 1.0);
}
