// Distances to the edges of shapes: negative inside.

float segment(vec2 p, vec2 from, vec2 to) {
    vec2 along = to - from;
    return length(p - from - along * clamp(dot(p - from, along) / dot(along, along), 0.0, 1.0));
}

// A limb or a horn: a line whose thickness changes from one end to the other.
float taper(vec2 p, vec2 from, vec2 to, float from_radius, float to_radius) {
    vec2 along = to - from;
    float share = clamp(dot(p - from, along) / dot(along, along), 0.0, 1.0);
    return length(p - from - along * share) - mix(from_radius, to_radius, share);
}

float rounded_box(vec2 p, vec2 half_size, float radius) {
    vec2 outside = abs(p) - half_size + radius;
    return length(max(outside, 0.0)) + min(max(outside.x, outside.y), 0.0) - radius;
}

float oval(vec2 p, vec2 radii) { return (length(p / radii) - 1.0) * min(radii.x, radii.y); }

float hexagon(vec2 p, float radius) {
    p = abs(p);
    return max(p.y, dot(p, vec2(0.866, 0.5))) - radius;
}

float diamond(vec2 p, vec2 radii) { return (dot(abs(p), 1.0 / radii) - 1.0) / length(1.0 / radii); }

// A union that melts two shapes together over `reach`.
float melt(float one, float other, float reach) {
    float overlap = max(reach - abs(one - other), 0.0) / reach;
    return min(one, other) - overlap * overlap * reach * 0.25;
}
