#version 330
// A spear of ice between two splinters.
#include "monsters/shots/shot.glsl"

void main() {
    vec2 p = vec2(local.x, abs(local.y));
    float ice = min(diamond(p - vec2(0.1, 0.0), vec2(0.52, 0.16)), diamond(p - vec2(-0.26, 0.2 + 0.05 * zigzag(FLOWN * 0.04)), vec2(0.24, 0.07)));
    emit_shot(ice, local.y > 0.0 ? color.rgb * 0.8 + 0.5 : color.rgb * 0.7, wake(0.24));
}
