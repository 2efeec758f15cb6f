#version 330
// The stretch that a beam or the Overload would sweep. color.a: how far it stands out.
#include "lib/fragment.glsl"

void main() {
    float across = abs(local.y) * size;
    float edges = inside(abs(across - size + 1.2) - 0.6);
    float chevrons = inside(abs(fract((local.x + across * 0.7) / 46.0 - time * 1.2) - 0.5) * 46.0 - 1.2) * inside(across - size * 0.55);
    emit(color.rgb * color.a * (edges * 0.8 + chevrons * 0.55 + 0.035 + 0.07 * local.y * local.y), 0.0);
}
