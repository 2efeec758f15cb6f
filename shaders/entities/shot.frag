#version 330
// A plain Conduit's shot, flying along +x: a hot head and a tail. color.a rises with upgrades.
#include "lib/fragment.glsl"

void main() {
    vec2 p = local - vec2(0.55, 0.0);
    float head = exp(-dot(p, p) * 42.0);
    float behind = clamp(-p.x / 1.5, 0.0, 1.0);
    float tail = step(p.x, 0.0) * fade(0.0, 0.17 * (1.0 - behind) + 0.001, abs(p.y)) * (1.0 - behind) * (1.0 - behind);
    emit((color.rgb * (head + tail * 0.7) + head * head * 1.6) * color.a, 0.0);
}
