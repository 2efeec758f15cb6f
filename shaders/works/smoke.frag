#version 330
// Puffs that rise from the foot of the quad.
#include "works/glow.glsl"

void main() {
    float thick = 0.0;
    for (int puff = 0; puff < 3; puff++) {
        float life = fract(time * 0.36 + seed * 0.37 + float(puff) / 3.0);
        vec2 away = local - vec2(0.34 * life * life + 0.1 * life * sin(life * 7.0 + seed), life * 1.4 - 0.9);
        float radius = 0.16 + 0.36 * life;
        thick += fade(0.3, 1.0, dot(away, away) / (radius * radius)) * min(life * 9.0, 1.0) * (1.0 - life);
    }
    thick = min(thick, 0.85);
    emit_glow(color.rgb * thick * thick, thick * 0.8);
}
