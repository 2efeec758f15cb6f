#version 330
// A split in the land. Its far wall falls away in strata to a glow.
#include "landmarks/landmark.glsl"

const float DEPTH = 40.0;

float gap(vec2 p) {
    vec2 q = turned(p, (hash(vec2(seed, 1.0)) - 0.5) * 1.7);
    float along = q.x / size;
    q.y += (noise(vec2(along * 2.4, seed)) - 0.5) * size * 0.45;
    float jags = abs(fract(q.x / 23.0 + sign(q.y) * 0.3) - 0.5) * 9.0 + noise(p / 7.0 + seed) * 5.0;
    return abs(q.y) + jags - size * 0.3 * (1.0 - along * along * 1.15);
}

void main() {
    vec2 p = local * size;
    float edge = gap(p), rough = roughness(), down = 0.0, before = edge;
    // Up the screen to the far lip, which is how far down its wall this pixel is.
    for (float stride = 0.0; stride < 10.0; stride++) {
        float next = gap(p + vec2(0.0, (stride + 1.0) * DEPTH / 10.0));
        down += before < 0.0 ? clamp(before / min(before - next, -1e-3), 0.0, 1.0) / 10.0 : 0.0;
        before = before < 0.0 ? next : before;
    }
    lay(0.8 * fade(1.0, 9.0, edge + rough * 4.0), 7.0 + rough * 3.0, 0.3 + 0.6 * rough, 0.0);
    float ribs = noise(vec2(p.x / 3.5, down * 2.0 + seed)), strata = 0.65 + 0.35 * sin(down * 34.0 + ribs * 4.0);
    float wall = (0.25 + ribs) * strata * fade(0.0, 0.6, down) * 0.6;
    float glow = smoothstep(0.4, 1.15, down) * (0.2 + ribs * 0.3 + cloudy(p / 17.0, 2) * 0.5) * smoothstep(0.0, 7.0, -edge);
    lay(inside(edge), 4.0, wall - glow * 0.7, 0.0);
    result = relief * fade(0.94, 1.0, max(abs(local.x), abs(local.y)));
}
