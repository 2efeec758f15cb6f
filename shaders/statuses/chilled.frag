#version 330
// Ice that grows on a creature. params.x: stacks.
#include "lib/fragment.glsl"
#include "lib/shapes.glsl"

vec3 light = vec3(0.0);
float cover = 0.0;

void icicle(vec2 root, float lean, float reach) {
    vec2 p = turned(vec2(abs(local.x), local.y) - root, lean);
    float ice = inside(diamond(p, vec2(0.08, reach)) * size) * step(-0.1, p.y);
    light = mix(light, color.rgb * (p.x < 0.0 ? 1.0 : 0.35), ice);
    cover = max(cover, ice);
}

void main() {
    icicle(vec2(0.3, 0.38), 0.55, 0.3);
    if (params.x > 1.5) {
        icicle(vec2(0.46, 0.14), 0.95, 0.3);
        icicle(vec2(0.6, -0.22), 1.2, 0.26);
    }
    emit(light, cover);
}
