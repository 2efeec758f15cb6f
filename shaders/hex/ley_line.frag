#version 330
// The Ley Line: a hot thread, and arrowheads that glide along it to the Gate. Both stay bold from afar.
// local.x is field pixels along it.
#include "lib/fragment.glsl"

const float APART = 37.0;

void main() {
    float bold = clamp(pixel, 0.9, 1.9), across = abs(local.y) * size, halo = 1.0 - abs(local.y);
    float waver = sin(local.x * 0.23 - time * 5.0) * sin(local.x * 0.087 + time * 2.0) * 0.45;
    float core = fade(0.2, 1.9 * bold, abs(local.y * size + waver));
    float along = (fract(local.x / APART - time * 0.4) - 0.5) * APART / bold, wing = across / bold;
    float edge = max(abs(along + wing - 2.4) * 0.7 - 1.15 + wing * 0.1, wing - 5.2) * bold, head = inside(edge);
    vec3 light = color.rgb * (max(core * 0.8, head) + halo * halo * halo * 0.3);
    light += max(core * core * core * 0.14, head * 0.34) * color.b;
    emit(light * color.a, max(inside(edge - 1.1 * bold), inside(across - 3.0 * bold)) * 0.55 * color.a);
}
