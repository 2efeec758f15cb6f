#version 330
// Inferno's burn: tall flames that stand behind a creature.
#include "lib/fragment.glsl"
#include "lib/noise.glsl"
#include "lib/shapes.glsl"
#include "links/fire.glsl"

void main() {
    vec2 p = local + vec2(0.06 * sin(local.y * 7.0 - time * 7.0 + seed) * (local.y + 0.3), 0.0), both = vec2(abs(p.x), p.y);
    float flame = taper(p, vec2(0.0, 0.1), vec2(0.0, 0.92), 0.36, 0.0);
    flame = min(flame, taper(both, vec2(0.28, 0.0), vec2(0.5, 0.62), 0.25, 0.0));
    flame += (noise(vec2(p.x * 7.0 + seed, p.y * 3.0 - time * 3.5)) - 0.5) * 0.2 * smoothstep(-0.2, 0.5, p.y);
    float body = inside(flame * size);
    emit(fire(color.rgb, -flame * 4.0) * body, body);
}
