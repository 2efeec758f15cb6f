#version 330
// A reach or a selection. params: how much it is filled, how many dashes (0 for a solid line).
#include "lib/fragment.glsl"

void main() {
    float radius = length(local) * size, edge = size - 1.5;
    float dash = params.y > 0.0 ? step(0.35, fract(clock_angle(local) * params.y - time * 0.6)) : 1.0;
    float near = max(radius / edge * 2.5 - 1.5, 0.0);
    float fill = inside(radius - edge) * params.x * (0.007 + 0.045 * near * near * near);
    emit(color.rgb * color.a * (1.0 - age) * (ring(radius, edge, 0.6) * dash + fill), 0.0);
}
