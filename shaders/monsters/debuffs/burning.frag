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
    float tongues = noise(vec2(p.x * 9.0 + seed * 7.0, p.y * 1.8 - time * 2.8));
    float flame = taper(p, vec2(0.0, 0.0), vec2(0.0, 0.28 + 0.27 * fury), 0.34 + 0.12 * fury, 0.2 + 0.05 * fury);
    flame -= (tongues - 0.42) * (0.16 + 0.6 * high) - 0.45 * smoothstep(0.62, 1.05, local.y);
    float body = inside(flame * size) * smoothstep(-0.34, -0.15, local.y) * fade(0.9, 1.0, local.y);
    emit(fire(color.rgb, min(-flame * (2.6 + 2.0 * fury), 0.35 + 0.55 * fury)) * body, body * 0.85);
}
