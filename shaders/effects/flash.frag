#version 330
// A point of light with four rays. It only adds light, so it hides nothing.
#include "lib/fragment.glsl"

void main() {
    vec2 p = abs(turned(local, seed));
    float near = max(1.0 - length(local), 0.0), left = 1.0 - age;
    float rays = exp(-min(p.x, p.y) * 34.0) * near * near;
    emit(color.rgb * (pow(near, 9.0) * 1.2 + rays * 1.1) * left * left, 0.0);
}
