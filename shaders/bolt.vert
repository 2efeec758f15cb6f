#version 330
// Grows a forked bolt between two ends. state: half width, wander, share of forks shown, arch.
#include "lib/instance.glsl"
#include "lib/noise.glsl"

// stormgate/render/lightning.py makes a quad for each segment.
uniform float trunk_segments;
const float FORK_SEGMENTS = 8.0;
const float FORKS = 6.0;
const float SHAPES_PER_SECOND = 12.0;

// Straight runs with sharp corners, at several scales. Zero at both ends.
float zigzag(float along, float shape, float finest) {
    float sum = 0.0, weight = 1.0;
    for (float corners = 4.0; corners <= finest; corners *= 2.0) {
        float corner = floor(along * corners);
        float here = hash(vec2(corner * 7.0 + corners, shape)) - 0.5;
        float next = hash(vec2(corner * 7.0 + 7.0 + corners, shape)) - 0.5;
        here *= step(0.5, corner) * step(corner, corners - 0.5);
        next *= step(corner, corners - 1.5);
        sum += weight * mix(here, next, along * corners - corner);
        weight *= 0.62;
    }
    return sum;
}

vec2 on_branch(vec2 from, vec2 span, float along, float shape, float wander, float finest, float arch) {
    along = clamp(along, 0.0, 1.0);
    vec2 sideways = vec2(-span.y, span.x);
    float lift = arch * 4.0 * along * (1.0 - along) * (span.x < 0.0 ? -1.0 : 1.0) / (length(span) + 1e-5);
    return from + span * along + sideways * (zigzag(along, shape, finest) * wander + lift);
}

void main() {
    // A strike keeps its shape. A standing arc dances, each on its own beat.
    float shape = timing.z * 13.0 + (timing.y > 0.0 ? 0.0 : mod(floor(time * SHAPES_PER_SECOND + timing.z), 512.0));
    vec2 from = placement.xy, span = placement.zw - placement.xy;
    // Corners finer than the bolt is wide would only blur it.
    float finest = clamp((length(span) + state.w) / (state.x * 0.9), 4.0, trunk_segments);
    float corner = p3d_Vertex.x * 0.5 + 0.5;
    float stride = 1.0 / trunk_segments, along = (p3d_Vertex.z + corner) * stride;
    float wander = state.y, half_width = state.x, strength = 1.0, arch = state.w;

    if (p3d_Vertex.z >= trunk_segments) {
        float fork = floor((p3d_Vertex.z - trunk_segments) / FORK_SEGMENTS);
        vec2 luck = hash2(vec2(fork * 11.0 + 3.0, shape));
        float root = floor(mix(0.1, 0.8, luck.x) * trunk_segments) / trunk_segments;
        from = on_branch(from, span, root, shape, wander, finest, arch);
        float side = mod(fork, 2.0) * 2.0 - 1.0;
        span = turned(span, side * mix(0.35, 0.95, luck.y)) * mix(0.12, 0.3, fract(luck.x * 17.0));
        stride = 1.0 / FORK_SEGMENTS;
        along = (mod(p3d_Vertex.z - trunk_segments, FORK_SEGMENTS) + corner) * stride;
        shape += fork * 5.0 + 1.0;
        wander = 0.4;
        arch = 0.0;
        finest = FORK_SEGMENTS;
        half_width *= mix(0.6, 0.28, along) * step(fork + 0.5, state.z * FORKS);
        strength = 0.5 * (1.0 - along);
    }

    vec2 tangent = on_branch(from, span, along + stride, shape, wander, finest, arch)
                 - on_branch(from, span, along - stride, shape, wander, finest, arch);
    // Leaning towards the branch's own direction keeps the glow from folding over at corners.
    tangent = normalize(tangent / (length(tangent) + 1e-5) + span / (length(span) + arch * 3.0 + 1e-5) + 1e-6);
    vec2 point = on_branch(from, span, along, shape, wander, finest, arch);
    place_vertex(point + vec2(-tangent.y, tangent.x) * half_width * p3d_Vertex.y);
    color.a *= strength;
    size = half_width;
}
