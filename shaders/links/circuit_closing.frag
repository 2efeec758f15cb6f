#version 330
// A Circuit closes: three fronts of light run in from its Links and meet in a star.
#include "links/circuit.glsl"

void main() {
    float front = smoothstep(0.0, 0.55, age) * size, behind = front - depth();
    float wave = (inside(abs(behind) - 0.9) + step(0.0, behind) * exp(-max(behind, 0.0) * 0.2) * 0.35) * fade(0.5, 0.8, age);
    vec3 each = depths();
    float spokes = fade(0.0, 2.2, each.x + each.y + each.z - max(each.x, max(each.y, each.z)) - 2.0 * depth());
    emit_circuit(color.rgb * (wave + spokes * smoothstep(0.25, 0.55, age) * fade(0.55, 1.0, age)));
}
