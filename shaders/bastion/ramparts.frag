#version 330
// The painted masonry under this frame's light. params.x: how far its own lights burn, 0 to 1.
#include "lib/fragment.glsl"

uniform sampler2D surface_map;  // bastion/masonry.frag
uniform sampler2D veil_map;

void main() {
    vec2 place = view_uv(field);
    vec4 paint = textureLod(surface_map, place, 0.0);
    float shining = clamp(max(paint.r, paint.b) * 6.0 - 4.2, 0.0, 1.0);
    vec3 lit = paint.rgb * mix(textureLod(veil_map, place, 0.0).rgb * 1.7 + 0.1, vec3(0.15 + params.x), shining);
#if HDR
    lit = lit * lit * (0.6 + 0.4 * min(lit * 2.0, 1.0) + shining * 0.6);
#endif
    result = vec4(lit, paint.a);
}
