// The outline of a shape made of cells, as one of them sees it.
// `beside` has a bit for each neighbour in the same shape, anticlockwise from the east.

// How far inside it `p` is, from the cell's middle, and the way out. Corners are rounded by `radius`.
float depth_in(vec2 p, int beside, float radius, out vec2 outward) {
    bvec2 ahead = greaterThan(p, vec2(0.0));
    int corner = ahead.y ? (ahead.x ? 2 : 8) : (ahead.x ? 128 : 32);
    vec2 joined = vec2((beside & (ahead.x ? 1 : 16)) != 0, (beside & (ahead.y ? 4 : 64)) != 0);
    vec2 gap = 20.0 - abs(p), over = radius - gap - joined * 99.0, past = max(over, 0.0);
    float depth = radius - length(past) - min(max(over.x, over.y), 0.0);
    outward = past.x + past.y > 0.0 ? past : vec2(over.x > over.y, over.x <= over.y);
    if (joined.x * joined.y > 0.0 && (beside & corner) == 0) depth = length(gap), outward = gap;
    outward = normalize(outward + 1e-4) * (vec2(ahead) * 2.0 - 1.0);
    return depth;
}
