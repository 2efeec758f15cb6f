#version 330
// Armor Break: a shield split in two, which hangs at a monster's flank and sheds chips.
#include "lib/fragment.glsl"
#include "lib/shapes.glsl"
#include "monsters/patterns.glsl"

void main() {
    float unit = sqrt(size) * 1.05;
    vec2 p = (local - vec2(-params.y * 0.6, -0.42)) * size / unit;
    float crack = p.x + (zigzag(p.y * 1.1) - 0.25) * 0.8, side = sign(crack), gap = 0.14 + 0.07 * p.y + 0.1 * zigzag(time * 0.8 + seed);
    vec2 piece = vec2(abs(p.x) - gap, p.y + side * 0.07);
    float shield = max(max(piece.x - 0.72, piece.y - 0.85 + piece.x * 0.25), length(vec2(piece.x + 0.55, min(piece.y - 0.2, 0.0))) - 1.28);
    float shape = max(shield, (gap - abs(crack)) * 0.75) * unit;
    float fallen = fract(time * 0.9 + seed * 0.3), chip = diamond(p - vec2(0.3 * fallen, -1.1 - fallen * fallen), vec2(0.16, 0.2) * (1.01 - fallen)) * unit;
    vec3 light = mix(vec3(0.62, 0.66, 0.74) * (side < 0.0 ? 1.0 : 0.55), color.rgb, fade(0.1, 0.22, abs(crack) - gap));
    shape = min(shape, chip);
    emit(light * inside(shape), inside(shape - 0.8));
}
