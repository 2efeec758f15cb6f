#version 330
// A thin ring that races outwards.
#include "lib/fragment.glsl"

void main() {
    float left = 1.0 - age;
    float behind = (1.0 - left * left * left) * 0.96 - length(local);
    float wake = step(0.0, behind) * exp(-max(behind, 0.0) * 12.0) * 0.22;
    emit(color.rgb * (inside(abs(behind) * size - 0.7) + wake) * left * left, 0.0);
}
