#version 330
// The beam of a piece or a full row: a white core in a sheath, with pulses that run along it. See beam.vert.
#include "lib/fragment.glsl"

void main() {
    float along = local.x * params.z, left = 1.0 - age, opened = smoothstep(0.0, 0.1, age + 0.03) * left;
    float ends = smoothstep(0.0, 14.0, along) * fade(-20.0, 4.0, along - params.y);
    float across = abs(local.y) / (opened * ends * (0.92 + 0.08 * sin(along * 0.12 - age * 30.0)) + 0.001);
    float core = fade(0.1, 0.2, across), sheath = max(1.0 - across, 0.0);
    float strand = inside((abs(abs(local.y) - abs(sin(along * 0.045 - age * 9.0)) * (0.45 + 0.4 * age)) * size) - 0.4) * ends * left * left;
    emit(color.rgb * (sheath * sheath * 0.7 + core + strand * 0.7) + core * left * 1.1, core * 0.8);
}
