#version 330
// An Overload erupts in a Circuit: the ground splits from its heart outwards, and lightning fills the cracks.
#include "links/circuit.glsl"
#include "lib/cells.glsl"

const float SLAB = 17.0;

void main() {
    float left = 1.0 - age, out_from_heart = 1.0 - depth() / max(size, 0.1);
    float behind = 1.5 * (1.0 - left * left * left * left) - out_from_heart;
    vec2 chance, jitter = vec2(noise(field * 0.3), noise(field * 0.3 + 9.0)) * 4.0;
    float joint = stones((field + jitter) / SLAB, chance).x * SLAB;
    float crack = inside(joint - 1.3 * left) + 0.3 * fade(0.0, 4.5, joint);
    float light = step(0.0, behind) * (crack + 0.06 + 0.6 * fade(0.0, 0.3, behind));
    emit_circuit((color.rgb * light + 0.5 * inside(joint - 0.5 * left) * step(0.0, behind) * left) * left);
}
