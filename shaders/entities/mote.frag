#version 330
// One of the sparks that stream down a Ley Line behind an Energy Orb.
#include "lib/fragment.glsl"

void main() {
    float near = max(1.0 - length(local), 0.0), twinkle = 0.75 + 0.25 * sin(time * 13.0 + seed);
    float star = near * near * (near + 0.8 * fade(0.0, 0.16, min(abs(local.x), abs(local.y))));
    emit(color.rgb * star * twinkle * color.a, min(star * 1.5, 1.0) * color.a);
}
