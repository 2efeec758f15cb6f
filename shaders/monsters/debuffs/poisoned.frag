#version 330
// Poisoned: clear bubbles that well from a monster's flanks, swell and burst. A giant's are hardly larger.
#include "lib/fragment.glsl"

void main() {
    vec3 light = vec3(0.0);
    float cover = 0.0, largest = sqrt(size) * 0.7;
    for (float each = 0.0; each < 3.0; each++) {
        float risen = fract(time * 0.55 + each / 3.0 + seed * 0.13), side = each == 1.0 ? 0.12 : each - 1.0;
        vec2 p = (local - vec2(side * (0.5 + 0.25 * risen), mix(0.5 - 0.6 * abs(side), 0.82, risen))) * size;
        float radius = largest * (0.45 + 0.55 * risen) * fade(0.88, 1.0, risen), edge = length(p) - radius;
        float own = inside(edge - 0.5) * step(0.1, radius), film = smoothstep(-1.2, -0.6, edge);
        light = mix(light, (color.rgb * (0.2 + film) + fade(0.0, 0.7, length(p - radius * vec2(-0.3, 0.35)))) * inside(edge), own);
        cover = max(cover, own * (0.3 + 0.6 * film));
    }
    emit(light, cover);
}
