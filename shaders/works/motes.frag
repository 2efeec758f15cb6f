#version 330
// Specks of light that drift up, one in each of five lanes.
#include "works/glow.glsl"
#include "lib/noise.glsl"

void main() {
    float lane = floor(local.x * 2.5 + 0.5);
    vec2 luck = hash2(vec2(lane * 13.0, seed * 7.0));
    float life = fract(time * (0.22 + 0.2 * luck.x) + luck.y);
    vec2 away = (local - vec2(lane * 0.4 + 0.07 * sin(life * 8.0 + lane), life * 1.7 - 0.85)) * size;
    float speck = fade(0.3, 1.7, length(away) + 0.8 * abs(away.x * away.y)) * life * (1.0 - life) * 4.0;
    emit_glow(color.rgb * speck, 0.0);
}
