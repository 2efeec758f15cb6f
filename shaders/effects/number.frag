#version 330
// Floating text, outlined so that it reads over anything.
#include "lib/fragment.glsl"
#include "lib/glyph.glsl"

void main() {
    float depth = glyph_depth(local), softness = texels_per_pixel(local);
    float letter = clamp(0.5 + (depth + 0.25) / softness, 0.0, 1.0);
    float outline = smoothstep(-3.9, -2.2, depth);
    float left = fade(0.6, 1.0, age);
    emit(color.rgb * letter * left, outline * left);
}
