#version 330
// The Corruption leaves a slain monster: a hollow-eyed wisp that rises and thins.
#include "lib/fragment.glsl"
#include "lib/shapes.glsl"

void main() {
    float left = 1.0 - age;
    vec2 p = local - vec2(0.0, 0.68 - 0.9 * left * left);
    p.x += 0.1 * sin(p.y * 8.0 + age * 9.0 + seed) * fade(-0.6, 0.0, p.y);
    float wisp = taper(p, vec2(0.0), vec2(0.0, -0.7), 0.2 * (0.6 + 0.4 * left), 0.0) * size;
    float eyes = inside(oval(vec2(abs(p.x) - 0.07, p.y - 0.02), vec2(0.036, 0.06)) * size);
    float body = inside(wisp) * smoothstep(0.05, 0.3, age) * fade(0.5, 1.0, age) * smoothstep(-0.75, -0.05, p.y);
    emit(color.rgb * (0.5 + 0.7 * smoothstep(-1.6, 0.0, wisp)) * body * (1.0 - eyes), body * 0.6);
}
