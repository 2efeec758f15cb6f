#version 330
// A rolling cloud of steam or ash, about a heart of the accent.
#include "monsters/shots/shot.glsl"

void main() {
    float puffs = 9.0, shade = 1.0;
    for (float each = 4.0; each >= 0.0; each--) {
        vec2 p = local - vec2(-0.19 * each, 0.045 * each * sin(each * 2.4 + FLOWN * 0.12));
        float own = length(p) - 0.33 + 0.055 * each;
        shade = mix(shade, 0.55 + 1.6 * p.y + p.x, inside(own * size));
        puffs = min(puffs, own);
    }
    float body = inside(puffs * size) * clamp(1.15 + local.x, 0.0, 1.0);
    emit(mix(color.rgb * max(shade, 0.15), ACCENT * 1.5, fade(0.08, 0.2, length(local))) * body, body * 0.9);
}
