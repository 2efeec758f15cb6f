#version 330
// A lance's column: rails and arrowheads, down which the lance falls from where it has gathered.
#include "siege/warnings/line.glsl"

const float LANCE = 84.0;

void main() {
    float across = abs(local.y), rail = HALF_WIDTH - 2.0, flown = max(FLIGHT, 0.0);
    float lane = inside(across - rail) * between_ends();
    float rails = inside(abs(across - rail) - 1.1) * between_ends(), arrows = inside(chevrons(32.0, 70.0) - 2.2) * inside(across - rail + 6.0);
    vec3 light = color.rgb * (rails + lane * (0.04 + 0.06 * ELAPSED + arrows * mix(0.7, 0.25, OCCUPIED)));

    vec2 p = vec2(local.x - mix(min(LANCE - 20.0, size), size, flown * flown), across);
    float blade = max((p.y + p.x * 0.16) * 0.98, -p.x - 50.0 + p.y * 0.9);
    float lance = min(min(blade, segment(p, vec2(-LANCE, 0.0), vec2(-40.0, 0.0)) - 1.8), taper(p, vec2(-50.0, 0.0), vec2(-57.0, 13.0), 2.6, 0.0));
    lance = max(lance, p.x + LANCE * max(-FLIGHT * 3.0 - 2.0, 0.0));
    float inked = inside(lance - 1.2);
    emit(mix(light, (vec3(1.5, 0.75, 0.1) + fade(-3.0, -1.0, lance)) * inside(lance), inked), max(max(lane * 0.35, rails), inked));
}
