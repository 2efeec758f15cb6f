#version 330
// One of the Worldtree's roots: two strands that race through the ground to a monster, and wither from behind.
#include "lib/fragment.glsl"

void main() {
    float along = local.x * params.z, share = along / (params.y + 0.001);
    float grown = fade(-0.1, 0.0, share - min(age * 7.0, 1.0)) * smoothstep(0.0, 0.25, share - age * 1.8 + 0.75);
    float across = local.y * size - 2.0 * sin(along * 0.07 + seed), twist = 2.4 * sin(along * 0.2 + seed);
    float root = abs(abs(across) - abs(twist)) - 2.2 * grown + 1.0;
    emit(color.rgb * (across * twist > 0.0 ? 1.0 : 0.35) * inside(root), inside(root - 0.7) * grown);
}
