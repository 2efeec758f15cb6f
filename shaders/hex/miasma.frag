#version 330
// On a stretch of road that poisons: bubbles that swell and burst in a green haze.
#include "lib/fragment.glsl"
#include "lib/noise.glsl"

void main() {
    vec2 cell = local * size / 8.0, luck = hash2(floor(cell) + seed);
    float life = fract(time * 0.45 + luck.x), near = fade(0.3, 1.0, length(local)) * color.a;
    float bubble = ring(length(fract(cell) - 0.4 - 0.2 * luck) * 8.0, 0.6 + life * 2.0, 0.4) * fade(0.8, 1.0, life) * step(0.3, luck.y);
    emit(color.rgb * (bubble + 0.07) * near, 0.25 * near);
}
