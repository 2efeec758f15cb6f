#version 330
// Poisoned: bubbles that well out of a monster, swell and burst.
#include "lib/fragment.glsl"

void main() {
    vec3 light = vec3(0.0);
    float cover = 0.0;
    for (float each = 0.0; each < 4.0; each++) {
        float risen = fract(time * 0.55 + each * 0.25 + seed * 0.13), side = fract(each * 0.618 + 0.1) * 2.0 - 1.0;
        vec2 p = local - vec2(side * (0.45 + 0.3 * risen), -0.25 + risen);
        float radius = (0.06 + 0.1 * risen) * fade(0.88, 1.0, risen), edge = (length(p) - radius) * size;
        float own = inside(edge - 0.6) * step(0.01, radius), film = smoothstep(-1.3, -0.6, edge);
        light = mix(light, (color.rgb * (0.3 + 0.9 * film) + fade(0.0, 0.04, length(p - radius * vec2(-0.3, 0.35)))) * inside(edge), own);
        cover = max(cover, own * (0.6 + 0.35 * film));
    }
    emit(light, cover);
}
