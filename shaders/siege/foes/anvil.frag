#version 330
// An Anvil: a block of riveted iron with a furnace behind its visor, trailing broken chains.
#include "siege/foes/foe.glsl"

void main() {
    vec2 p = posed(), m = mirrored(p);
    vec2 chain = vec2(m.x - 0.3 - 0.08 * (p.y - 0.4) * sin(p.y * 5.0 - time * 5.0 + seed), (fract(p.y * 5.0) - 0.5) / 5.0);
    part(max(abs(oval(chain, vec2(0.06, 0.11))) - 0.022, abs(p.y - 0.62) - 0.27), IRON * 1.4, 0.03, 0.5);
    part(rounded_box(p + vec2(0.0, 0.1), vec2(0.3 + 1.3 * (p.y + 0.08) * (p.y + 0.08), 0.3), 0.05), HIDE, 0.2, 0.4);
    float jaw = 0.07 * bite();
    part(max(rounded_box(p + vec2(0.0, 0.46 + jaw), vec2(0.6, 0.14), 0.03), (m.x + p.y - 0.12 + jaw) * 0.7), IRON, 0.09, 0.8);
    float horns = max(max(p.y - 0.44, (m.x * 0.6 - p.y - 0.12) * 0.85), 0.08 - p.y);
    part(horns, IRON * (1.0 + 1.4 * smoothstep(0.3, 0.36, p.y)), 0.09, 1.0);
    glare(m - vec2(0.2, 0.25), 0.125);
    kindle(max(rounded_box(p + vec2(0.0, 0.14), vec2(0.2, 0.1 + jaw), 0.02), (zigzag(p.x * 7.0) - 0.28) / 7.0), BLIGHT + GLARE * 0.15);
    paint(length(m - vec2(0.34, -0.48 - jaw)) - 0.04, BONE);
    emit_foe(p, 1.0);
}
