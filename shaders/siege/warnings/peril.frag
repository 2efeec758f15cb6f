#version 330
// An enemy with nothing between it and the Gate: arrowheads down its way, to a warning sign on the wall.
#include "siege/warnings/line.glsl"

void main() {
    vec2 p = vec2(abs(local.y), size - local.x) / (0.8 + 0.25 * ELAPSED);
    float plate = max(-p.y - 8.0, dot(p, vec2(0.866, 0.5)) - 6.5) - 2.0;
    float cry = min(segment(p, vec2(0.0, 6.0), vec2(0.0, 0.0)), length(p + vec2(0.0, 4.8))) - 1.5;
    float way = inside(chevrons(16.0, 40.0) - 1.2) * inside(abs(local.y) - 7.0) * between_ends() * (0.4 + 0.6 * ELAPSED);
    float glow = fade(0.0, HALF_WIDTH, abs(local.y)) * fade(0.0, 90.0, p.y) * smoothstep(-16.0, 0.0, p.y) * smoothstep(0.0, 20.0, local.x);
    vec3 face = mix(color.rgb, vec3(1.5, 1.35, 1.1), max(inside(cry), inside(abs(plate + 0.6) - 0.6))) * inside(plate);
    emit(mix(color.rgb * (way + 0.3 * glow * ELAPSED), face, inside(plate - 1.4)), max(inside(plate - 1.4), way * 0.7));
}
