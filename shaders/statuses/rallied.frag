#version 330
// Chevrons that climb either side of a Conduit.
#include "lib/fragment.glsl"

void main() {
    float across = abs(abs(local.x) - 0.68), climb = (local.y + across * 0.9) * 3.0 - time * 1.6;
    float chevron = inside((abs(fract(climb) - 0.5) - 0.2) * size / 3.0) * inside((across - 0.19) * size);
    chevron *= fade(0.35, 0.75, abs(local.y - 0.15));
    emit(color.rgb * chevron, chevron);
}
