#version 330
// The ground where a pound fell: a dent, and cracks that shoot out from it, glow and cool.
#include "lib/fragment.glsl"

// Straight runs with sharp corners, -0.5 to 0.5.
float jagged(float x, float luck) {
    vec2 corner = floor(x) + vec2(0.0, 1.0), ends = fract(corner * (corner * 0.37 + luck * 7.3) + luck * 3.1);
    return mix(ends.x, ends.y, fract(x)) - 0.5;
}

// How far inside the nearest of that many cracks this is, in field pixels.
float cracked(float radius, float around, float count, float from, float reach, float width) {
    float turn = fract(around + seed * 0.1) * count, luck = fract(floor(turn) * (floor(turn) * 0.271 + 0.618) + seed);
    float end = reach * mix(0.62, 1.0, luck) * min(0.3 + age * 26.0, 1.0);
    float aside = (fract(turn) - 0.5 + jagged(radius * (3.0 + size * 0.06), luck) * 0.62) * TAU / count * radius * size;
    return width * min(1.0 - radius / end, (radius - from) * 9.0) - abs(aside);
}

void main() {
    float radius = length(local), around = clock_angle(local), count = floor(4.0 + size * 0.07), left = 1.0 - age;
    float depth = cracked(radius, around, count, 0.06, 1.0, 1.7 + size * 0.022);
    depth = max(depth, cracked(radius, around + 0.37, count * 2.0 + 1.0, 0.2, 0.66, 1.3 + size * 0.008));
    float lip = (radius - 0.25 - 0.07 * jagged(around * count * 2.0, fract(seed))) * size;
    depth = max(depth, 0.75 - abs(lip));
    float heat = left * left * left * left * (1.15 - radius), shown = fade(0.45, 1.0, age) * step(radius, 1.0);
    float dark = max(inside(-depth - 0.5) * 0.92, 0.5 * fade(-size * 0.1, size * 0.12, lip));
    float seep = max(1.0 + min(depth, 0.0) * 0.25, 0.0);
    emit(color.rgb * heat * (inside(0.45 - depth) + 0.07 * seep * seep) * shown, dark * shown);
}
