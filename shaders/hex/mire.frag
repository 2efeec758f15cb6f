#version 330
// Beside a stretch of road that slows: barbs that drag against the way to the Gate.
#include "lib/fragment.glsl"

void main() {
    float across = abs(local.y) * size, barb = abs(fract((local.x - across * 0.8) / 9.0 + time * 0.25) - 0.5) * 9.0;
    float edge = max(barb * 0.8 - 0.8, abs(across - 6.4) - 1.9);
    emit(color.rgb * inside(edge), inside(edge - 0.9) * 0.7);
}
