#version 330
// A piercing shot that flies on.
#include "lib/fragment.glsl"

void main() {
    float behind = min(age * 1.7, 1.0) - local.x;
    float width = smoothstep(0.0, 0.16, behind) * fade(0.16, 1.3, behind), across = abs(local.y);
    float core = fade(0.0, width * 0.42 + 0.001, across), sheath = (1.0 - across) * (1.0 - across) * width;
    emit((color.rgb * (core + sheath * 0.2) + core * core * 0.6) * fade(0.55, 1.0, age), 0.0);
}
