#version 330
// The Hammer: the light that wells up from its anvil and bears the head, which is a body of its own.
#include "entities/conduit.glsl"

const vec2 ANVIL = vec2(0.0, -0.22);

void main() {
    vec2 p = local - ANVIL;
    float radius = length(p / vec2(0.3, 0.2));
    float sigil = fade(0.0, 0.22, abs(radius - 0.8)) * 0.7 + fade(0.0, 0.5, radius);
    float column = fade(0.08, 0.3, abs(p.x)) * smoothstep(-0.05, 0.02, p.y) * fade(0.0, 0.6, p.y);
    float climb = abs(fract(p.y * 5.0 + abs(p.x) * 4.0 - time * (0.9 + SPEED) + seed) - 0.5);
    emit_conduit(color.rgb * (sigil * (1.0 + 2.0 * RECOIL) + column * (0.25 + fade(0.0, 0.25, climb))), 0.0);
}
