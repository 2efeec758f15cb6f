#version 330
// A ball of fire with a ragged tail.
#include "monsters/shots/shot.glsl"
#include "links/fire.glsl"

void main() {
    float behind = clamp(-local.x, 0.0, 1.0), lick = zigzag(local.y * 5.0 + zigzag(local.x * 2.5 + FLOWN * 0.07 + seed));
    float flame = taper(local, vec2(0.08, 0.0), vec2(-0.85, 0.0), 0.27, 0.06) + (lick - 0.2) * behind * 0.55;
    float body = inside(flame * size), heat = -flame * 4.2 - behind * 0.3;
    emit(mix(wake(0.36) * 0.6, fire(color.rgb, heat) * (1.0 + heat) + 0.8 * smoothstep(0.8, 1.1, heat), body) * color.a, body * 0.9);
}
