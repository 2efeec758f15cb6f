#version 330
// The ground inside a Circuit: an inlaid border, a lattice through which light flows inwards, and a turning seal.
// Where Circuits overlap, the brighter pixel is kept, so they never add up.
#include "links/circuit.glsl"
#include "lib/shapes.glsl"

const float CELL = 11.0;

void main() {
    float within = depth(), radius = length(local), border = min(11.0, size * 0.55), seal = min(size - border - 2.5, 17.0);
    float flow = fract(within / 26.0 - time * 0.45);
    flow *= flow * fade(0.85, 1.0, flow);

    vec2 period = vec2(1.732, 1.0) * CELL, one = mod(field, period) - period * 0.5, other = mod(field + period * 0.5, period) - period * 0.5;
    float lattice = inside(-min(hexagon(one, CELL * 0.5), hexagon(other, CELL * 0.5)) - 0.3);
    lattice *= inside(border + 1.0 - within) * inside(seal + 2.0 - radius);

    float current = smoothstep(0.55, 1.0, fract(along_edge() / 30.0 - time * 0.9));
    float inlay = ring(within, border, 0.4 + 0.35 * current) * (0.5 + 0.6 * current);

    vec2 q = turned(local, time * 0.5);
    float triangle = max(-q.y, abs(q.x) * 0.866 + q.y * 0.5) - seal * 0.38;
    float ticks = step(0.45, fract(clock_angle(q) * 12.0)) * ring(radius, seal * 0.86, seal * 0.04);
    float sign_of_it = max(max(ring(radius, seal, 0.45), ticks * 0.6), max(ring(triangle, 0.0, 0.45), inside(radius - seal * 0.13)));
    sign_of_it *= smoothstep(3.0, 5.0, seal);

    float light = 0.035 + 0.07 * fade(0.0, 20.0, within) + lattice * (0.06 + 0.3 * flow) + inlay + sign_of_it * 0.9;
    light += CHARGED * 0.16 * step(0.5, fract((field.x + field.y) / 9.0 - time));
    emit(color.rgb * light * color.a * (1.0 - age), 0.0);
}
