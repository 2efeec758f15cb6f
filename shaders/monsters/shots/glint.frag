#version 330
// A Scout's shot: a star of light that trails chevrons.
#include "monsters/shots/shot.glsl"

void main() {
    vec2 p = abs(local * vec2(0.75, 1.0));
    float star = (max(p.x, p.y) + 2.4 * min(p.x, p.y) - 0.36) * 0.4;
    float chevrons = inside(max(zigzag((local.x + p.y) * 4.0) / 4.0 - 0.03, max(p.y - 0.17, local.x + 0.3)) * size) * (1.0 + local.x);
    emit_shot(star, color.rgb + fade(0.0, 0.15, length(p)), color.rgb * chevrons * 1.4);
}
