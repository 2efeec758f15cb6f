#version 330
// A prop's shadow. params.y: how dark it is.
#include "lib/fragment.glsl"

void main() {
    vec2 p = vec2(local.x, local.y * (1.3 + 0.3 * local.x));
    result = vec4(0.0, 0.0, 0.0, params.y * 0.8 * fade(0.35, 1.0, dot(p, p)));
}
