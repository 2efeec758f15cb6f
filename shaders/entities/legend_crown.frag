#version 330
// The crown that floats over the legendary Conduit.
#include "lib/fragment.glsl"
#include "lib/shapes.glsl"

void main() {
    vec2 p = vec2(abs(local.x), local.y - 0.08 * sin(time * 2.2));
    float crown = rounded_box(p + vec2(0.0, 0.32), vec2(0.52, 0.14), 0.05);
    crown = min(crown, taper(p, vec2(0.0, -0.2), vec2(0.0, 0.5), 0.24, 0.03));
    crown = min(crown, taper(p, vec2(0.36, -0.22), vec2(0.66, 0.3), 0.18, 0.03));
    crown = min(crown, min(distance(p, vec2(0.0, 0.56)), distance(p, vec2(0.68, 0.36))) - 0.1);
    float glint = pow(max(0.5 + 0.5 * sin(local.x * 2.0 + local.y - time * 2.5), 0.0), 12.0);
    emit((color.rgb * (0.8 + 0.6 * p.y) + glint * 0.8) * inside(crown * size), inside(crown * size - 1.5));
}
