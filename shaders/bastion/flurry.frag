#version 330
// The plate behind the enemies of one flurry. params.x: how far it stands out, 0 to 1.
// params.yz: the left and the right edge of the columns that they fall down.
#include "lib/fragment.glsl"
#include "lib/shapes.glsl"

flat in vec2 reach;

void main() {
    vec2 p = local * reach;
    float plate = rounded_box(p - vec2(0.0, 2.5), reach - vec2(2.0, 4.5), 9.0);
    // It points the way that they will go.
    float column = clamp(floor((field.x - params.y) / 40.0) * 40.0 + params.y, params.y, params.z - 40.0) + 20.0;
    float edge = min(plate, diamond(vec2(field.x - column, p.y + reach.y - 8.0), vec2(7.0, 7.0)));
    vec3 light = color.rgb * (inside(abs(edge) - 0.6) * (0.25 + 0.9 * params.x) + inside(edge) * 0.02 * (1.0 - local.y));
    emit(light * color.a, inside(edge) * 0.66 * color.a);
}
