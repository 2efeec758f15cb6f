#version 330
// Gravity's drag: chevrons that run from where an enemy stood to where it is pulled. A beam: see beam.vert.
#include "lib/fragment.glsl"

void main() {
    float along = local.x * params.z, across = abs(local.y) * size;
    float chevron = abs((fract((along + across) / 9.0 - age * 4.0) - 0.5) * 9.0) * 0.7 - 0.6;
    float shown = smoothstep(0.0, 6.0, along - age * age * params.y) * fade(-4.0, 0.0, along - params.y) * fade(0.6, 1.0, age);
    emit(color.rgb * inside(chevron) * fade(0.6, 1.0, abs(local.y)) * shown, 0.0);
}
