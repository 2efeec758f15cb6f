// The map's geometry, as in stormgate/modes/expedition/hexes.py.
const float HEX = 32.0;           // from a centre to a corner
const float APOTHEM = 27.712813;  // and to an edge
// Towards the first three neighbours. The others lie opposite.
const mat3x2 WAYS = mat3x2(1.0, 0.0, 0.5, 0.8660254, -0.5, 0.8660254);

// How far a point is from a hex's centre, measured square to its edges.
float hex_radius(vec2 p) { return max(abs(p.x), dot(abs(p), WAYS[1])); }

// A point of the field, from the centre of the hex that it lies in.
vec2 within_hex(vec2 point) {
    const vec2 CELL = vec2(2.0 * APOTHEM, 3.0 * HEX);
    vec2 one = (fract(point / CELL + 0.5) - 0.5) * CELL, other = (fract(point / CELL) - 0.5) * CELL;
    return dot(one, one) < dot(other, other) ? one : other;
}

// Three of the six bits that say which neighbours a hex joins: `from` is 1 for the first three, and 8 for the rest.
vec3 joins(float bits, float from) { return step(0.5, fract((bits + 0.5) / (from * vec3(2.0, 4.0, 8.0)))); }

float most(vec3 v) { return max(v.x, max(v.y, v.z)); }

// The distance to the edge of a patch of joined hexes, negative inside.
float patch_edge(vec2 p, float bits) {
    vec3 along = p * WAYS;
    return most(max(along - 40.0 * joins(bits, 1.0), -along - 40.0 * joins(bits, 8.0))) - APOTHEM;
}
