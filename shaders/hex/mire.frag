#version 330
// Beside a stretch of road that slows: barbs that drag against the way to the Gate.
#include "lib/fragment.glsl"

void main() {
    float across = abs(local.y) * size, barb = abs(fract((local.x - across * 0.8) / 7.0 + time * 0.25) - 0.5) * 7.0;
    float edge = max(barb * 0.8 - 0.8, abs(across - 7.0) - 2.8);
    emit(color.rgb * inside(edge), inside(edge - 0.9) * 0.7);
}
