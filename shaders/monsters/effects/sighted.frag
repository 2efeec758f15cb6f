#version 330
// A Scout finds what was hidden: an eye that opens over it, within a closing ring.
#include "lib/fragment.glsl"

void main() {
    float left = 1.0 - age, radius = length(local);
    vec2 p = (local - vec2(0.0, 0.66)) * 2.8;
    float lid = max(abs(p.y) - 0.55 * smoothstep(0.0, 0.15, age) * (1.0 - p.x * p.x), abs(p.x) - 1.0) * size / 3.4;
    float eye = max(inside(abs(lid) - 0.45), inside(max(lid, (length(p) - 0.3) * size / 2.8)));
    emit(color.rgb * (eye + ring(radius * size, (0.45 + 0.5 * left * left * left) * size, 0.4) * left * left) * fade(0.7, 1.0, age), inside(lid - 1.0) * left * 0.8);
}
