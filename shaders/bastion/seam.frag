#version 330
// The current along an edge that two pieces share, and the clasp across it. local.x runs from 0 to 40.
// color.a: its strength, 0 to 1. seed: 1 where it is yet to be made, or has only just been, and -1 beside a piece that is out.
#include "lib/fragment.glsl"
#include "lib/shapes.glsl"

// A zigzag, from -1 to 1.
float zigzag(float x) { return abs(fract(x) - 0.5) * 4.0 - 1.0; }

void main() {
    vec2 p = vec2(local.x - 20.0, local.y * size);
    float strength = color.a, along = field.x + field.y, ends = min((20.5 - abs(p.x)) / 4.0, 1.0);
    float fresh = max(seed, 0.0), live = 1.0 + min(seed, 0.0), sway = (0.9 + 1.3 * strength) * ends * live;
    float one = p.y - sway * (zigzag(along / 17.0 - time * 1.5) * 0.7 + zigzag(along / 7.3 + time * 0.9) * 0.4);
    float other = p.y - sway * (zigzag(along / 23.0 + time * 1.1) * 0.8 + zigzag(along / 9.1 - time * 1.3) * 0.4);
    float arcs = inside(abs(one) - 0.35 - 0.2 * strength) + inside(abs(other) - 0.15) * strength * 0.7;
    float haze = (1.0 - abs(local.y)) * (1.0 - abs(local.y)) * ends * (0.12 + 0.16 * strength + fresh * (0.8 + 0.3 * sin(time * 5.0)));
    float clasp = diamond(p, vec2(2.6, 4.4) + strength * 1.6 * live);
    // Deepened, or a pale colour would burn to white.
    vec3 hue = color.rgb * color.rgb / max(color.r, max(color.g, color.b));
    vec3 light = (hue * (1.0 + 0.45 * strength) + 0.04 + 0.7 * fresh) * min(arcs, 1.2) * ends + hue * haze * 0.7 * live;
    light = mix(light * (1.0 - inside(clasp - 1.2)), hue * 1.2 + 0.5 * fade(-2.6, -1.0, clasp), inside(clasp));
    emit(light * mix(0.2, 1.0, live), max(inside(clasp - 1.2), 0.94 * min(ends * 3.0, 1.0) * inside(abs(p.y) - 1.8 - 2.4 * live)));
}
