#version 330
// A tree that the lightning killed, bleached to the bone.
#include "landmarks/landmark.glsl"

// In the quad's units, with its foot at the origin.
float tree(vec2 p) {
    p.x = (p.x + 0.07 * sin(p.y * 6.0 + seed) * p.y) * (mod(seed, 2.0) < 1.0 ? 1.0 : -1.0);
    float shape = melt(taper(p, vec2(0.0), vec2(0.04, 1.25), 0.085, 0.008), taper(vec2(abs(p.x), p.y), vec2(0.0, 0.04), vec2(0.25, -0.09), 0.06, 0.005), 0.08);
    for (float bough = 0.0; bough < 5.0; bough++) {
        vec2 luck = hash2(vec2(bough * 7.0, seed)), root = vec2(0.02, 0.36 + bough * 0.15);
        vec2 way = vec2((mod(bough, 2.0) * 2.0 - 1.0) * (0.36 - bough * 0.04), 0.08 + 0.16 * luck.x), elbow = root + way;
        shape = min(shape, taper(p, root, elbow, 0.04 - bough * 0.004, 0.018));
        shape = min(shape, taper(p, elbow, elbow + vec2(way.x * (luck.y - 0.2), 0.26), 0.018, 0.002));
        shape = min(shape, taper(p, elbow, elbow + way * vec2(0.45, -0.2), 0.014, 0.002));
    }
    return shape * size;
}

void main() {
    vec2 p = local + vec2(0.15, 0.42);
    lay(0.7 * fade(-1.0, 2.5, tree(vec2(p.x + p.y * 1.5, -p.y * 2.6))), 5.0, 0.03, 0.0);
    float shape = tree(p), lit = clamp(tree(p + vec2(-1.5, 1.0) / size) - shape, 0.0, 1.5);
    lay(inside(shape - 0.7), 6.0, 0.03, 0.0);
    lay(inside(shape), 6.5, (0.35 + 1.2 * lit) * (0.5 + roughness()), 0.0);
    result = relief;
}
