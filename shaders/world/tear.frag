#version 330
// The crack that opens a new Ley Line: ragged, black inside, burning at the lips. color.a: its heat.
#include "lib/fragment.glsl"
#include "lib/noise.glsl"

void main() {
    float gape = color.a * (0.06 + 0.3 * cloudy(vec2(local.x * 0.13, sign(local.y) * 4.0), 2));
    float beyond = abs(local.y) - gape, halo = 1.0 - abs(local.y);
    float lips = exp(-abs(beyond) * 22.0), hollow = inside(beyond * size);
    float flames = noise(vec2(local.x * 0.25, abs(local.y) * 2.5 - time * 5.0)) * halo * halo * halo;
    emit((color.rgb * (lips + flames * 0.6 * (1.0 - hollow)) + lips * lips * 0.5) * color.a * color.a, hollow * color.a);
}
