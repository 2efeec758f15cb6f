#version 330
// Burning: flames behind a monster, which grow taller and whiter with the stacks in params.x.
#include "lib/fragment.glsl"
#include "lib/noise.glsl"
#include "lib/shapes.glsl"
#include "links/fire.glsl"

const float MOST_STACKS = 20.0;

void main() {
    float fury = sqrt(min(params.x / MOST_STACKS, 1.0)), high = smoothstep(-0.35, 0.6, local.y);
    vec2 p = local + vec2(high * (0.06 * sin(local.y * 7.0 - time * 7.0 + seed) + params.y * 0.12), 0.0);
    float tongues = noise(vec2(p.x * 7.5 + seed * 7.0, p.y * 1.9 - time * 2.8));
    float flame = taper(p, vec2(0.0, -0.05), vec2(0.0, 0.25 + 0.25 * fury), 0.4 + 0.12 * fury, 0.2);
    flame -= (tongues - 0.42) * (0.1 + 0.55 * high) - 0.3 * smoothstep(0.6, 1.0, local.y);
    float body = inside(flame * size) * smoothstep(-0.42, -0.2, local.y) * fade(0.9, 1.0, local.y);
    emit(fire(color.rgb, min(-flame * (2.6 + 2.0 * fury), 0.35 + 0.55 * fury)) * body, body * 0.85);
}
