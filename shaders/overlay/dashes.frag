#version 330
// The line that follows a drag.
#include "lib/fragment.glsl"

void main() {
    float dash = smoothstep(0.3, 0.4, fract(local.x / 11.0 - time * 2.5));
    float line = inside(abs(local.y) * size - 1.1) * dash;
    emit(color.rgb * color.a * line, inside(abs(local.y) * size - 2.2) * dash * 0.7);
}
