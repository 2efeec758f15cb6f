#version 330
// A tumbling rock whose cracks glow in its colour.
#include "monsters/shots/shot.glsl"

const vec3 ROCK = vec3(0.3, 0.235, 0.18);

void main() {
    vec2 p = turned(local, FLOWN * 0.07 + seed), corner = abs(p + vec2(p.y * 0.2, 0.0));
    float rock = max(max(corner.x - 0.34, corner.y - 0.3), dot(corner, vec2(0.66, 0.75)) - 0.35);
    vec3 light = ROCK * (rock < -0.11 ? 1.0 : p.x + p.y > 0.0 ? 1.7 : 0.45);
    emit_shot(rock, mix(light, color.rgb, fade(0.04, 0.11, fissures(p * 2.3 + seed))), wake(0.3) * 0.55);
}
