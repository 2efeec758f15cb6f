#version 330
// A hairline of light that leaks from a Ley Line into the ground. It fades over `seed` pixels.
#include "lib/fragment.glsl"

void main() {
    float left = max(1.0 - local.x / seed, 0.0);
    float breath = 0.75 + 0.25 * sin(time * 1.7 + seed);
    emit(color.rgb * color.a * fade(0.0, 0.3 + 0.7 * left, abs(local.y)) * left * breath, 0.0);
}
