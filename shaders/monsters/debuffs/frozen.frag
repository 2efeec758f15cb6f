#version 330
// Frozen: a clear, faceted block of ice about a monster.
#include "lib/fragment.glsl"
#include "monsters/patterns.glsl"

float shard(vec2 p, float lean, float half_width, float height) {
    p.x -= lean * p.y;
    return max(max(abs(p.x) - half_width * (0.8 + 0.3 * p.y), (p.y - height + abs(p.x + 0.08) * 0.3 / (half_width + 0.05)) * 0.78), abs(p.x) * 0.2 - p.y - 0.1);
}

void main() {
    vec2 p = local - vec2(0.0, FLOOR);
    float block = shard(p, 0.04, 0.64, 1.64), wings = min(shard(p - vec2(0.48, 0.0), 0.5, 0.15, 0.72), shard(p + vec2(0.5, 0.0), -0.45, 0.14, 0.6));
    float shape = min(block, wings) * size, edge = max(inside(abs(block) * size - 0.35) * step(0.0, wings), inside(abs(wings) * size - 0.35));
    float facet = p.x + 0.36 - 0.02 * p.y, lit = facet < 0.0 ? 0.5 : facet < 0.72 ? 0.2 : 0.3;
    float glint = fade(0.02, 0.04, abs(p.y - p.x * 1.3 - 1.0)) + fade(0.005, 0.02, abs(p.y - p.x * 1.3 - 0.85));
    emit((color.rgb * (lit + 0.3 * step(wings, 0.0) + 0.35 * glint) * inside(shape) + (color.rgb + 0.25) * edge * 0.9), 0.48 * inside(shape - 0.8));
}
