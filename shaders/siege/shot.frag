#version 330
// A piece's shot, from the end of its wake to its head. Its shape gives it a form, and its type a wake.
#include "siege/strip.glsl"

#define FORM int(params.y + 0.5)  // bolt, ricochet, shell, hook
#define WAKE int(params.z + 0.5)  // streak, flame, helix, grit, hollow, rainbow, spark, rings
#define FLOWN params.w            // field pixels, so that it spins and flickers only while it flies

// `p` is from the head, in half widths. `left` is 1 at the head and 0 at the end.
vec3 wake(vec2 p, float left) {
    float run = (FLOWN + local.x - size) * 0.1 + seed, across = abs(p.y), line = 1.0 / HALF_WIDTH;
    float streak = fade(0.0, 0.3 * left + 0.001, across), more = 0.0;
    vec3 hue = color.rgb;
    if (WAKE == 1) more = fade(0.6, 1.0, across / (left * (0.4 + 0.7 * zigzag(run)) + 0.001));
    if (WAKE == 2) more = fade(0.3 * line, 1.1 * line, abs(across - 0.45 * abs(sin(run * 1.8))));
    if (WAKE == 3) more = inside(diamond(vec2(zigzag(run) * 10.0, local.y - 3.0 * sin(floor(run) * 2.4)), vec2(3.2, 2.2) * left + 0.01));
    if (WAKE == 4) more = fade(0.3 * line, 1.2 * line, abs(across - 0.4 * left)), streak = 0.0;
    if (WAKE == 5) more = fade(0.3, 0.5, across / (1.15 - left)), hue = hue.g * (0.5 + 0.5 * cos(p.y * 7.0 + vec3(0.0, 2.1, 4.2)));
    if (WAKE == 6) more = fade(0.4 * line, 1.4 * line, abs(p.y - 1.6 * (zigzag(run * 0.9) - 0.25))), streak *= 0.3;
    if (WAKE == 7) more = inside(zigzag(run + p.y * p.y * 0.9) * 10.0 - 0.9) * fade(0.5, 0.7, across);
    return hue * max(streak, more * 0.8) * left;
}

void main() {
    vec2 p = vec2(local.x - size, local.y) / HALF_WIDTH;
    float left = clamp(local.x / size, 0.0, 1.0) * step(p.x, 0.0), radius = length(p), head;
    vec3 light = wake(p, FORM == 3 ? clamp(1.0 + p.x / 3.0, 0.0, 1.0) * step(p.x, 0.0) : left), face = color.rgb;
    float cover = 0.0;
    if (FORM == 0) {
        head = diamond(p, vec2(0.85, 0.3));
        face += fade(-0.2, -0.1, head);
    } else if (FORM == 1) {
        float blade = fract(clock_angle(p) * 3.0 + FLOWN * 0.035);
        head = max((radius - 0.34 - 0.36 * blade * blade) * 0.7, 0.13 - radius);
        face += 0.35 * blade * blade * blade;
    } else if (FORM == 2) {
        head = radius - 0.5;
        float seam = fade(0.06, 0.12, abs(dot(p, heading(FLOWN * 0.07))));
        face = mix(color.rgb * (0.08 + smoothstep(0.3, 0.5, radius)), color.rgb + 0.9, seam);
    } else {
        vec2 m = vec2(p.x, abs(p.y));
        head = min(taper(m, vec2(0.7, 0.0), vec2(-0.15, 0.5), 0.04, 0.13), taper(m, vec2(-0.15, 0.5), vec2(-0.6, 0.36), 0.13, 0.0));
        head = min(head, segment(m, vec2(0.6, 0.0), vec2(-0.5, 0.0)) - 0.09);
        face += 0.08;
        float links = inside(abs(oval(vec2(zigzag(p.x * HALF_WIDTH / 7.0) * 7.0, local.y), vec2(3.6, 1.5))) - 0.45) * between_ends();
        light = max(light, color.rgb * links * (0.12 + 0.4 * left));
        cover = links * 0.4;
    }
    float inked = inside(head * HALF_WIDTH - 0.7), near = max(1.0 - radius, 0.0);
    light += color.rgb * near * near * 0.35;
    emit(mix(light, face * inside(head * HALF_WIDTH), inked) * color.a, max(inked, cover));
}
