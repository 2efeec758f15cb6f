#version 330
// The cold about a frozen monster, out to the edge of its aura: a rim of frost, and six feathered rays.
#include "lib/fragment.glsl"
#include "monsters/patterns.glsl"

void main() {
    float radius = length(local), turn = clock_angle(local), within = inside((radius - 0.98) * size);
    float teeth = inside((0.96 - 0.14 * zigzag(turn * 30.0) - radius) * size * 0.6);
    float aside = zigzag(turn * 6.0 + seed) * radius * size;
    float rays = inside(aside - 0.4) + inside(max(aside - 4.0, zigzag((radius * size - aside) / 9.0) * 9.0 - 0.45));
    emit(color.rgb * color.a * within * (0.015 + 0.06 * radius * radius + 0.3 * teeth + 0.2 * min(rays, 1.0)), 0.1 * within);
}
