#version 330
// A Circuit breaks: its light cracks into panes, which shrink and go out one by one.
#include "links/circuit.glsl"
#include "lib/cells.glsl"

const float PANE = 15.0;

void main() {
    vec2 chance;
    float within = min(stones((field + vec2(0.0, 9.0 * age * age)) / PANE, chance).x * PANE, depth());
    float edge = 0.6 + 7.0 * age * age * (0.7 + chance.x) - within;
    float pane = inside(edge) * (0.1 + 0.15 * chance.y) + inside(abs(edge) - 0.4) * 0.7;
    emit_circuit(color.rgb * pane * fade(0.3, 1.0, age));
}
