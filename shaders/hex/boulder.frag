#version 330
// A stone with a few flat faces.
#include "hex/paint.glsl"

void main() {
    vec2 p = vec2(local.x, local.y * 1.4 - 0.42);
    vec3 faces = abs(turned(p, seed) * WAYS + (fract(seed * vec3(0.37, 0.71, 0.53)) - 0.5) * 0.4);
    float top = smoothstep(-0.1, 0.1, p.y - 0.55 * p.x - 0.5 * most(faces) + 0.2);
    paint(color.rgb * mix(0.16, 0.9 + 0.4 * p.y, top), inside((most(faces) - 0.68) * size * 0.8), 0.0);
}
