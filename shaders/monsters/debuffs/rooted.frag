#version 330
// Rooted: thorny roots that break from the ground and close about it like a cage.
#include "lib/fragment.glsl"
#include "lib/shapes.glsl"
#include "monsters/patterns.glsl"

const vec3 BARK = vec3(0.2, 0.12, 0.04);

void main() {
    vec2 p = local - vec2(0.0, FLOOR - 0.08);
    float mound = oval(p - vec2(0.0, 0.04), vec2(0.8, 0.14)) * size, cover = inside(mound - 0.6);
    vec3 light = BARK * 0.4 * inside(mound);
    for (float each = 0.0; each < 4.0; each++) {
        float foot = each * 0.4 - 0.6, height = 0.35 + 1.6 * abs(foot), up = p.y / height;
        float aside = p.x - foot * (1.0 + 1.3 * up - 1.4 * up * up) - 0.06 * sin(up * 7.0 + each * 2.4 + 0.3 * sin(time * 2.0));
        float thorn = max(zigzag(up * 4.0 + step(0.0, aside) * 0.5) - 0.34, 0.0) * 0.5;
        float root = max((abs(aside) - 0.11 * (1.0 - up) - thorn) * 0.8, max(-p.y, p.y - height)) * size, inked = inside(root - 0.6);
        light = mix(light, mix(BARK, color.rgb, min(up * 1.5 + 0.15, 1.0)) * (aside < 0.0 ? 1.1 : 0.55) * inside(root), inked);
        cover = max(cover, inked);
    }
    emit(light, cover);
}
