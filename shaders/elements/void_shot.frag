#version 330
// A hole in the air, flying along +x with two threads wound behind it.
#include "lib/fragment.glsl"

void main() {
    vec2 p = local - vec2(0.5, 0.0);
    float edge = length(p) - 0.22, hole = inside(edge * size);
    float behind = clamp(-p.x / 1.45, 0.0, 1.0);
    float strand = abs(abs(p.y) - abs(sin(p.x * 5.5 + time * 16.0)) * 0.22 * (1.0 - 0.6 * behind));
    float threads = step(p.x, 0.0) * fade(0.0, 0.07, strand) * (1.0 - behind) * (1.0 - hole);
    float rim = exp(-abs(edge) * mix(17.0, 50.0, hole));
    emit((color.rgb * (rim * 1.3 + threads * 0.7) + rim * rim * 0.3) * color.a, hole);
}
