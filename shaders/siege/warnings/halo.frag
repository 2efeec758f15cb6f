#version 330
// Round a mark that asks something of the player: it dims a busy board, and a ring closes in as time runs out.
#include "siege/warnings/mark.glsl"

void main() {
    float radius = length(local) * size, at = mix(size - 6.0, 22.0, ELAPSED), near = fade(0.45, 1.0, length(local));
    float closing = ring(radius, at, 1.2), wake = step(at, radius) * fade(0.0, 6.0, radius - at);
    emit(color.rgb * (closing + wake * 0.15 + near * near * 0.05), max(near * 0.62, ring(radius, at, 2.4)));
}
