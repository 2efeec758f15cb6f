#version 330
// Earth: a cluster of crystals.
#include "entities/conduit.glsl"

vec3 cluster = vec3(0.0);
float cover = 0.0;

// Lays one over those before it. It grows up from the origin of `p`.
void crystal(vec2 p, float half_width, float height) {
    float tip = (p.y - height + abs(p.x) * 1.3) * 0.61;
    float shape = max(max(abs(p.x) - half_width, tip), (abs(p.x) * 0.6 - p.y - 0.1) * 0.86);
    float across = p.x / half_width;
    float facet = across < -0.35 ? 1.15 : across < 0.4 ? 0.55 : 0.16;
    facet *= p.y > height - half_width * 1.5 ? 1.6 : 0.45 + 0.6 * p.y / height;
    float glint = fade(0.0, 0.15, abs(fract(p.y * 0.3 - time * (0.3 + 0.4 * SPEED) + seed * 0.37) - 0.5));
    cluster *= 1.0 - 0.85 * fade(0.0, 0.18, shape);
    cluster = mix(cluster, color.rgb * facet * (1.0 + glint + RECOIL) + facet * facet * 0.08, covered(shape));
    cover = max(cover, covered(shape - 0.08));
}

void main() {
    vec2 p = local / core_radius() + vec2(0.0, 0.95);
    cluster = glow_around(length(p - vec2(0.0, 1.0)) - 1.1);
    crystal(turned(p - vec2(0.25, 0.05), 0.7), 0.36, 2.05);
    crystal(turned(p + vec2(0.25, -0.05), -0.75), 0.34, 1.85);
    crystal(p, 0.48, 2.8);
    emit_conduit(cluster, cover);
}
