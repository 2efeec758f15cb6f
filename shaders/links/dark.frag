#version 330
// Any Link while one of its Conduits is stunned: a dead chain that hangs slack. color.a: how dark it has gone.
#include "links/link.glsl"

void main() {
    vec2 p = on_link();
    float share = p.x / half_span();
    p.y += min(LENGTH * 0.06, size - 4.0) * (1.0 - share * share) * color.a * mix(0.5, 1.0, cos(SLOPE));
    vec3 loop = piece(7.0);
    float on_edge = mod(loop.y, 2.0);
    float chain = abs(segment(vec2(loop.x, p.y), vec2(-1.6, 0.0), vec2(1.6, 0.0)) - 1.6 * (1.0 - on_edge)) - 0.55 - 0.25 * on_edge;
    chain = max(min(chain, mix(99.0, abs(p.y) - 0.8, on_edge)), abs(p.x) - half_span());
    vec3 iron = color.rgb * (0.75 + 0.3 * clamp(p.y, -1.0, 1.0));
    emit(iron * inside(chain) * color.a, inside(chain - 1.5) * 0.9 * color.a);
}
