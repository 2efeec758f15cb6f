#version 330
// The Gorgon's gaze: a cone of rings that closes on its cell, and then a ray.
#include "siege/warnings/line.glsl"

void main() {
    float along = clamp(local.x / size, 0.0, 1.0), flown = max(FLIGHT, 0.0), across = abs(local.y);
    float cone = mix(3.0, HALF_WIDTH - 2.0, along) * (1.0 - 0.6 * flown);
    float rings = inside(zigzag((local.x + across * across * 0.03 - time * 70.0) / 22.0) * 22.0 - 0.8);
    float light = inside(abs(across - cone) - 0.5) * 0.6 + inside(across - cone) * (0.04 + 0.05 * ELAPSED + rings * 0.4);
    float ray = fade(1.5, 4.0, across) * inside(local.x - size * flown) * step(0.001, flown);
    emit((color.rgb * (light + ray) + ray * 0.8) * between_ends(), ray * between_ends());
}
