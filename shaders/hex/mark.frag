#version 330
// A mark on one hex. params: its line's half width, its glow, its form, and how far it is from the hex's edge.
// The forms are those of stormgate/screens/expedition/field/marks.py: a line, corners, dots, and struck through.
// seed: 1 if it pulses.
#include "lib/fragment.glsl"
#include "hex/grid.glsl"

void main() {
    vec2 p = local * size;
    float edge = hex_radius(p) - APOTHEM + params.w, width = max(params.x, pixel * 0.55);
    // 0 in the middle of a side, and 1 at a corner.
    vec3 sides = abs(p * WAYS);
    float middle = dot(sides, vec3(1.0)) - most(sides) + most(-sides), cornered = middle / (most(sides) + 0.01) * 2.0 - 1.0;
    float line = abs(edge) - width;
    line = params.z == 1.0 ? max(line, (0.5 - cornered) * 14.0) : line;
    line = params.z == 2.0 ? max(line, (abs(fract(cornered * 2.0 + 0.5) - 0.5) - 0.2) * 7.0) : line;
    line = params.z == 3.0 ? min(line, max(abs(abs(p.x) - abs(p.y)) * 0.707 - width * 1.2, length(p) - 13.0)) : line;
    float near = max(1.0 + edge / 16.0, 0.0), glow = params.y * (0.012 + 0.13 * near * near * near) * inside(edge);
    float pulse = 1.0 + seed * 0.35 * sin(time * 4.0);
    emit(color.rgb * color.a * pulse * (inside(line) + glow), inside(line - max(1.0, pixel)) * 0.6 * color.a);
}
