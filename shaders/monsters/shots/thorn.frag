#version 330
// A barbed thorn with a poisoned tip.
#include "monsters/shots/shot.glsl"

void main() {
    vec2 p = vec2(local.x, abs(local.y));
    float thorn = taper(p, vec2(-0.25, 0.0), vec2(0.58, 0.0), 0.1, 0.005);
    thorn = min(thorn, min(taper(p, vec2(0.08, 0.02), vec2(-0.14, 0.23), 0.055, 0.003), taper(p, vec2(-0.2, 0.02), vec2(-0.5, 0.28), 0.07, 0.003)));
    emit_shot(thorn, color.rgb * (local.y > 0.0 ? 0.9 : 0.45) + vec3(0.6, 0.7, 0.1) * smoothstep(0.15, 0.45, p.x), wake(0.16));
}
