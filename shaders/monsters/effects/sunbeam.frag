#version 330
// Sunfire's beam: a white core in a rippling sheath, which narrows to nothing.
#include "lib/fragment.glsl"
#include "monsters/patterns.glsl"

void main() {
    float along = local.x * params.z, left = 1.0 - age;
    float width = left * (0.75 + 0.5 * zigzag(along * 0.05 - age * 5.0)) * smoothstep(-6.0, 12.0, along) * fade(0.0, 7.0, along - params.y);
    float across = abs(local.y) / (width + 0.001), core = fade(0.2, 0.34, across), sheath = max(1.0 - across, 0.0);
    emit(color.rgb * sheath + vec3(1.4, 1.2, 0.7) * core, core * 0.8);
}
