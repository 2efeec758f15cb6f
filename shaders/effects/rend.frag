#version 330
// Rift's tear: three black slashes rip open across the enemy, and snap shut.
#include "lib/fragment.glsl"
#include "lib/noise.glsl"

void main() {
    vec2 p = turned(local, -0.9 - 1.3 * fract(seed)) * size;
    float claw = clamp(round(p.y / (0.27 * size)), -1.0, 1.0), share = p.x / (size * (0.97 - 0.22 * abs(claw)));
    float ripped = smoothstep(0.0, 0.5, age * 11.0 - claw * 0.4 - 1.2 + share);
    float gap = max(1.0 - share * share, 0.0) * ripped * fade(0.45, 0.95, age);
    float jag = (abs(fract(p.x * 0.09 + claw * 0.3 + seed) - 0.5) - 0.25) * 2.2 + share * share * 5.0;
    float edge = abs(p.y - claw * 0.27 * size + jag) - gap * size * 0.085, there = smoothstep(0.0, 0.12, gap);
    float lip = inside(abs(edge) - 0.5), glow = fade(0.0, 4.0, edge) * (1.0 - inside(edge));
    emit((color.rgb * (lip + glow * glow * 0.3) + lip * 0.3) * there, inside(edge) * there);
}
