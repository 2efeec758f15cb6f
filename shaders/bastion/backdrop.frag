#version 330
// The sky under this frame's light.
#include "lib/fragment.glsl"

uniform sampler2D veil_map;
in vec2 place;

void main() {
    vec3 lit = textureLod(veil_map, place, 0.0).rgb * 0.6;
#if HDR
    lit *= lit;
#endif
    result = vec4(lit, 1.0);
}
