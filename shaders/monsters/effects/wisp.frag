#version 330
// The Corruption leaves a slain monster: a hollow-eyed wisp that rises and thins.
#include "lib/fragment.glsl"
#include "lib/shapes.glsl"

void main() {
    float left = 1.0 - age;
    vec2 p = local - vec2(0.0, 0.68 - 0.9 * left * left);
    p.x += 0.1 * sin(p.y * 8.0 + age * 9.0 + seed) * fade(-0.6, 0.0, p.y);
    float horns = taper(vec2(abs(p.x), p.y), vec2(0.09, 0.06), vec2(0.19, 0.3), 0.06, 0.0);
    float wisp = melt(taper(p, vec2(0.0), vec2(0.0, -0.7), 0.17, 0.0), horns, 0.04) * size;
    float eyes = inside(taper(vec2(abs(p.x), p.y), vec2(0.035, -0.02), vec2(0.11, 0.04), 0.012, 0.03) * size);
    float body = inside(wisp) * smoothstep(0.05, 0.3, age) * fade(0.5, 1.0, age) * smoothstep(-0.75, -0.05, p.y);
    emit(color.rgb * (0.5 + 0.7 * smoothstep(-1.6, 0.0, wisp)) * body * (1.0 - eyes), body * 0.6);
}
