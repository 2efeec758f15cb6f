#version 330
// A gust on its way: wind across the whole arena, and a band of arrowheads that fills as it nears.
#include "siege/warnings/line.glsl"

const float BAND = 19.0;

void main() {
    float across = abs(local.y), band = inside(across - BAND), due = inside(local.x - size * ELAPSED);
    float arrow = chevrons(40.0, 50.0) - 6.5, arrows = inside(across - BAND + 4.0) * max(inside(abs(arrow) - 0.7) * 0.6, inside(arrow) * due);
    float lane = local.y / 15.0, luck = fract(floor(lane) * 0.618), flown = max(FLIGHT, 0.0);
    float run = fract((local.x - time * (260.0 + 240.0 * luck)) / (330.0 + 200.0 * luck) + luck * 7.0);
    float sway = zigzag(lane + 0.18 * sin(local.x * 0.025 + luck * 9.0)) * 15.0;
    float streak = inside(sway - 0.3 - 0.7 * flown) * smoothstep(0.75 - 0.3 * ELAPSED, 1.0, run) * (0.08 + 0.25 * ELAPSED + 0.4 * flown);
    float shown = smoothstep(-8.0, 16.0, min(local.x, size - local.x)) * smoothstep(0.0, 0.06, ELAPSED);
    float light = arrows + inside(abs(across - BAND) - 0.6) * (0.25 + 0.6 * due) + streak * (1.0 - band) * fade(0.8, 1.0, across / HALF_WIDTH);
    emit(color.rgb * light * shown, band * 0.5 * shown);
}
