#version 330
// A tumbling rock whose cracks glow in its colour.
#include "monsters/shots/shot.glsl"

const vec3 ROCK = vec3(0.17, 0.125, 0.095);

void main() {
    vec2 p = turned(local, FLOWN * 0.07 + seed), corner = abs(p + vec2(p.y * 0.2, 0.0));
    float rock = max(max(corner.x - 0.34, corner.y - 0.3), dot(corner, vec2(0.66, 0.75)) - 0.35);
    vec3 light = ROCK * (rock < -0.11 ? 1.0 : p.x + p.y > 0.0 ? 2.2 : 0.35);
    emit_shot(rock, mix(light, color.rgb, fade(0.03, 0.09, fissures(p * 1.7 + seed))), wake(0.3) * 0.55);
}
