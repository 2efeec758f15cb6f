#version 330
// A status, as a small sign in a corner of an enemy, clear of its outline. params.x: its stacks. params.w: its form.
#include "lib/fragment.glsl"
#include "lib/shapes.glsl"
#include "links/fire.glsl"

const float FLAME = 1.0, COIL = 2.0;  // any other is a cracked shield
const float MOST_STACKS = 20.0;
const float RADIUS = 6.0, PITCH = 3.3;  // field pixels

void main() {
    vec2 corner = vec2(params.w == FLAME ? -1.0 : 1.0, params.w == FLAME || params.w == COIL ? 1.0 : -1.0);
    vec2 p = local * size - corner * (size - RADIUS - 2.0);
    float edge;
    vec3 light;
    if (params.w == FLAME) {
        p.y += 4.0;
        p.x += max(p.y, 0.0) * 0.17 * sin(p.y * 0.5 - time * 9.0 + seed);
        edge = min(taper(p, vec2(0.0), vec2(0.0, 10.5), 4.6, 0.0), taper(vec2(abs(p.x), p.y), vec2(2.0, 0.0), vec2(4.8, 6.0), 2.6, 0.0));
        light = fire(color.rgb, -edge * (0.17 + 0.1 * min(params.x / MOST_STACKS, 1.0)));
    } else if (params.w == COIL) {
        edge = length(p) - RADIUS;
        light = color.rgb * inside(abs(fract(edge / PITCH - clock_angle(p) + time * 0.3) - 0.5) * PITCH - 0.8);
    } else {
        edge = max(max(p.y - 5.0, abs(p.x) - 5.0), (abs(p.x) - p.y - 6.5) * 0.7);
        light = color.rgb * inside(0.8 - abs(p.x + 1.2 - abs(fract(p.y / 7.0) - 0.5) * 5.0));
    }
    emit(light * inside(edge), inside(edge - 1.2) * 0.9);
}
