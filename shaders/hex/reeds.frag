#version 330
// A tuft of rushes, some with heads.
#include "hex/paint.glsl"

const vec3 HEAD = vec3(0.2, 0.085, 0.04);

void main() {
    float fan = 0.3 + 0.6 * local.y * (0.5 + 0.5 * local.y), across = local.x / fan * 2.5, blade = floor(across + 0.5);
    float tall = 1.0 - 0.45 * fract(blade * 0.618 + seed) - 0.06 * abs(blade);
    float head = step(tall - 0.24, local.y) * step(0.72, tall);
    float edge = abs(across - blade) * fan / 2.5 * size * params.x - mix(0.42 - 0.25 * local.y, 0.55, head);
    float cover = inside(edge) * step(abs(blade), 2.5) * step(0.0, local.y) * step(local.y, tall);
    paint(mix(color.rgb * (0.2 + 1.3 * local.y), HEAD, head), cover, 0.0);
}
