// What changes slowly across the sky. Low quality works it out at the corners of tiles, and high at each pixel.
#include "bastion/arena.glsl"

uniform sampler2D veil_map;
uniform vec4 slowing;  // the point that the sky bends about, how far it bends, and how far it is drained

// Slow motion is a lens that twists the sky. Returns how far it moves that point, and its grip there.
vec3 lens_at(vec2 point) {
    vec2 off = point - slowing.xy;
    float grip = slowing.z * 1.15 / (1.0 + dot(off, off) / 70000.0);
    return vec3(grip * 0.2 * (vec2(-off.y, off.x) - off), grip);
}

// The place in the roof's pattern, and how much of it shows: in its eye it would pinch.
vec3 wheel_at(vec2 point, float clock) {
    vec2 p = from_rift(point) * vec2(1.0, 2.1);
    // The tangent of half the angle stands in for the angle.
    float radius = length(p) + 1.0, turn = p.x / (radius + abs(p.y)) * 280.0;
    return vec3(turn + clock * 4.5 + radius * 0.1, sqrt(radius + 70.0) * 19.0 + clock * 1.2, min(radius * radius / 12000.0, 1.0));
}
