#version 330
// Ice that grows on a creature. params.x: stacks.
#include "lib/fragment.glsl"
#include "lib/shapes.glsl"

vec3 light = vec3(0.0);
float cover = 0.0;

void icicle(vec2 root, float lean, float reach) {
    vec2 p = turned(vec2(abs(local.x), local.y) - root, lean);
    float ice = inside(diamond(p, vec2(0.11, reach)) * size) * step(-0.1, p.y);
    light = mix(light, color.rgb * (p.x < 0.0 ? 1.0 : 0.5), ice);
    cover = max(cover, ice);
}

void main() {
    icicle(vec2(0.3, 0.42), 0.55, 0.42);
    if (params.x > 1.5) {
        icicle(vec2(0.5, 0.16), 0.95, 0.4);
        icicle(vec2(0.62, -0.2), 1.2, 0.34);
    }
    emit(light, cover);
}
