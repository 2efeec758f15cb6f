#version 330
// An Energy Orb: a gold diamond that trails light towards -x. params.x: the way it heads, as an angle.
#include "lib/fragment.glsl"
#include "lib/shapes.glsl"

void main() {
    vec2 p = local * size;
    float spin = 0.75 + 0.25 * sin(time * 7.0 + seed);
    float gem = inside(diamond(p, vec2(0.22 * spin, 0.32) * size));
    float facet = 0.55 + 0.55 * step(0.0, p.x * p.y) + 0.4 * step(0.0, p.y);
    vec2 trail = turned(local, -params.x);
    float tail = step(trail.x, 0.0) * fade(0.0, 0.16, abs(trail.y)) * fade(0.0, 1.0, -trail.x);
    float near = max(1.0 - length(local), 0.0);
    emit(((color.rgb + 0.15) * gem * facet + color.rgb * (tail * 0.4 + near * near * near * 0.3) * (1.0 - gem)) * color.a, gem * color.a);
}
