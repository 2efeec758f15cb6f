#version 330
// The ground inside a Circuit: an inlaid border, a lattice through which light flows inwards, and a turning seal.
#include "links/circuit.glsl"
#include "lib/shapes.glsl"

const float CELL = 10.0;

void main() {
    float within = depth(), radius = length(local), border = min(12.5, size * 0.55), seal = min(size - border - 3.0, 15.0);
    float flow = fract(within / 26.0 - time * 0.45);
    flow *= flow * fade(0.85, 1.0, flow);

    vec2 period = vec2(1.732, 1.0) * CELL, one = mod(field, period) - period * 0.5, other = mod(field + period * 0.5, period) - period * 0.5;
    float lattice = inside(-min(hexagon(one, CELL * 0.5), hexagon(other, CELL * 0.5)) - 0.3);
    lattice *= inside(border + 1.0 - within) * inside(seal + 2.0 - radius);

    float current = smoothstep(0.55, 1.0, fract(along_edge() / 30.0 - time * 0.9));
    float inlay = ring(within, border, 0.4 + 0.35 * current) * (0.5 + 0.9 * current);

    // The seal is a knot of three arcs in a ring.
    float knot = 0.0;
    for (float arc = 0.0; arc < 3.0; arc++) {
        knot = max(knot, ring(distance(local, heading(time * 0.5 + arc * TAU / 3.0) * seal * 0.56), seal * 0.86, 0.5));
    }
    knot = max(knot * inside(radius - seal), ring(radius, seal, 0.6)) + 0.14 * fade(0.0, 5.0, abs(radius - seal));
    knot *= smoothstep(3.0, 5.0, seal);

    float rim = fade(0.0, 12.0, within - border) * step(border, within);
    float light = 0.015 + 0.1 * rim * rim + lattice * (0.1 + 0.6 * flow) + inlay + knot;
    // A small or a narrow one lies mostly under its Links, so what shows of it is brighter.
    light += 0.26 * fade(12.0, 26.0, size);
    light += CHARGED * 0.3 * step(0.62, fract((field.x + field.y) / 10.0 - time));
    emit_circuit(color.rgb * light * color.a * (1.0 - age));
}
