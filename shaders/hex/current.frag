#version 330
// Light on running water.
#include "hex/motion.glsl"

void main() {
    vec2 along = vec2(dot(field, params.yz), dot(field, vec2(-params.z, params.y)));
    vec4 fast = grain(along * vec2(0.7, 3.0) - vec2(time * 11.0, 0.0)), slow = grain(along * vec2(1.3, 2.6) - vec2(time * 8.0, 130.0));
    float crest = fade(0.0, 0.05, abs(fast.b - 0.5)) * smoothstep(0.45, 0.75, slow.r) + smoothstep(0.66, 0.8, (fast.a + slow.a) * 0.5);
    emit(color.rgb * (crest + 0.12 * slow.b * fast.g) * smoothstep(0.9, 1.0, on_the_cover()) * in_the_open(), 0.0);
}
