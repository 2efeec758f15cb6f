#version 330
// The border of a recipe. seed: 0 for one that holds, 1 for one that would form, 2 for one that would break.
#include "lib/fragment.glsl"

void main() {
    float across = abs(local.y) * size, along = (fract(local.x / 9.0 - time * 0.8) - 0.5) * 9.0;
    float plain = across - max(0.6, pixel * 0.5), beads = min(plain, (across + abs(along) - 3.0) * 0.707);
    float crosses = max(abs(abs(along) - across) * 0.707 - 0.7, max(across, abs(along)) - 2.6);
    float edge = seed < 0.5 ? plain : seed < 1.5 ? beads : crosses, halo = 1.0 - abs(local.y);
    emit(color.rgb * color.a * (inside(edge) + halo * halo * 0.12), inside(edge - 1.0) * 0.55 * color.a);
}
