#version 330
// A white-hot channel in a coloured sheath.
#include "lib/fragment.glsl"

void main() {
    float across = abs(local.y), sheath = 1.0 - across;
    // The channel is never thinner than a pixel, or it would break into dots.
    float core = fade(0.02, max(0.26, 1.2 * pixel / size), across);
    float left = 1.0 - age;
    float white = dot(color.rgb, vec3(0.09));
    float strength = color.a * left * left;
    // The channel covers what it crosses, so that a knot of bolts is no brighter than one.
    emit((color.rgb * (core + sheath * sheath * sheath * 0.12) + core * core * white) * strength, core * min(strength, 1.0));
}
