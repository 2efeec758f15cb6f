#version 330
// A pool of light in the light map.
#include "lib/fragment.glsl"

void main() {
    float near = max(1.0 - length(local), 0.0), left = 1.0 - age;
    result = vec4(color.rgb * color.a * near * near * (0.4 + near) * left * left, 0.0);
}
