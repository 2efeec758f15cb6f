#version 330
// A fletched arrow.
#include "monsters/shots/shot.glsl"

void main() {
    vec2 p = vec2(local.x, abs(local.y));
    float tip = max(diamond(p - vec2(0.24, 0.0), vec2(0.3, 0.16)), 0.24 - p.x - p.y * 0.7);
    float feathers = max(abs(p.x + 0.42 + p.y) - 0.11, p.y - 0.13), shaft = segment(p, vec2(-0.5, 0.0), vec2(0.3, 0.0)) - 0.036;
    vec3 light = tip < 0.02 ? vec3(1.1, 1.15, 1.25) : feathers < 0.02 ? color.rgb : vec3(0.75, 0.5, 0.24);
    emit_shot(min(min(tip, feathers), shaft), light, wake(0.14) * 0.6);
}
