#version 330
// A ring of four barbs that closes on a creature.
#include "lib/fragment.glsl"
#include "lib/shapes.glsl"

void main() {
    vec2 p = abs(turned(local, time * 2.0 + seed));
    p = vec2(max(p.x, p.y), min(p.x, p.y));
    float barb = inside(diamond((p - vec2(0.84, 0.0)) * size, vec2(min(0.16 * size, 5.0), 2.2)));
    float arc = ring(length(local) * size, 0.84 * size, 0.45) * step(p.y, 0.45);
    emit(color.rgb * max(barb * 1.3, arc * 0.8), max(barb, arc));
}
