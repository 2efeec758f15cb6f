#version 330
// Rings that climb a tower as it gains a level. The quad's middle is half way up the tower.
#include "lib/fragment.glsl"

void main() {
    float light = 0.0, left = 1.0 - age;
    for (int ring = 0; ring < 3; ring++) {
        float life = clamp(age * 1.5 - float(ring) * 0.22, 0.0, 1.0);
        vec2 p = (local - vec2(0.0, life * 1.1 - 0.45)) * vec2(1.0, 2.4);
        light += fade(0.0, 0.08, abs(length(p) - 0.5 + 0.2 * life)) * life * (1.0 - life) * (p.y < 0.0 ? 4.0 : 1.2);
    }
    float shaft = fade(0.0, 0.42 * left + 0.02, abs(local.x)) * smoothstep(-0.6, -0.35, local.y) * fade(-0.4, 1.0, local.y);
    emit(color.rgb * (light + 0.5 * shaft * left * left), 0.0);
}
