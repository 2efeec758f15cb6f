#version 330
// The way of a barrage, and the burning gob that gathers at the shooter and then flies down it.
#include "siege/warnings/line.glsl"

void main() {
    float flown = max(FLIGHT, 0.0), at = size * flown * (0.35 + 0.65 * flown), radius = 8.5 * (1.0 + 0.7 * min(FLIGHT, 0.0));
    vec2 p = local - vec2(at, 0.0), way = dashes() * step(0.0, p.x);
    float tail = 1.0 + min(at, 30.0), tongues = 0.55 + 0.9 * zigzag(p.y * 0.24 + at * 0.03);
    float gob = oval(vec2(p.x < 0.0 ? p.x * radius / (radius + tail * tongues) : p.x, p.y), vec2(radius)), near = fade(0.0, HALF_WIDTH, length(p));
    vec3 fire = color.rgb + vec3(1.4, 1.0, 0.5) * fade(0.2, 0.8, length(p * vec2(p.x < 0.0 ? 0.45 : 1.0, 1.0)) / radius);
    emit(mix(color.rgb * (way.x + near * near * 0.5), fire * inside(gob), inside(gob - 0.8)), max(way.y, inside(gob - 0.8)));
}
