#version 330
// A reach or a selection. params: how much it is filled, how many dashes (0 for a solid line),
// and 1 to strike it through, as what is refused is. One with an age fades.
#include "lib/fragment.glsl"

void main() {
    float radius = length(local) * size, edge = size - 1.5;
    float dash = params.y > 0.0 ? step(0.35, fract(clock_angle(local) * params.y - time * 0.6)) : 1.0;
    float near = max(radius / edge * 2.5 - 1.5, 0.0);
    float fill = inside(radius - edge) * params.x * (0.007 + 0.045 * near * near * near);
    float off_bar = abs(local.x + local.y) * size * 0.707, within = inside(radius - edge) * params.z;
    float line = max(ring(radius, edge - 0.5 * params.z, 0.6 + 0.5 * params.z) * dash, inside(off_bar - 1.2) * within);
    emit(color.rgb * color.a * (1.0 - age) * (line + fill), inside(off_bar - 2.8) * within * 0.9);
}
