#version 330
// A blow that armour turns aside: a curved plate rings, and the shot skids off it.
#include "lib/fragment.glsl"
#include "lib/shapes.glsl"

void main() {
    float left = 1.0 - age, radius = length(local);
    vec2 p = turned(local, (fract(seed) - 0.5) * 1.6), both = vec2(abs(p.x), p.y);
    float plate = inside((abs(radius - 0.62) - 0.075 * (p.y / 0.62 - 0.6) / 0.4) * size) * left;
    vec2 way = vec2(0.62, 0.3), from = vec2(0.0, 0.66);
    float skid = inside(taper(both, from + way * age * 0.9, from + way * (0.35 + age * 0.65), 0.0, 0.035 * left) * size) * left;
    emit(color.rgb * plate * 1.3 + vec3(1.6, 1.3, 0.6) * skid, plate * 0.6);
}
