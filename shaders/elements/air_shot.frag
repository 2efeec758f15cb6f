#version 330
// A dart of lightning, flying along +x.
#include "lib/fragment.glsl"

void main() {
    float behind = clamp((0.85 - local.x) / 1.8, 0.0, 1.0);
    float zigzag = (abs(fract(local.x * 1.3 + seed * 0.37 + floor(time * 12.0) * 0.4) - 0.5) - 0.25) * 0.55;
    float across = abs(local.y - zigzag * smoothstep(0.0, 0.25, behind));
    float width = 0.085 * smoothstep(0.0, 0.1, behind) * (1.0 - behind);
    float bolt = inside((across - width) * size) * step(0.01, width);
    emit(((color.rgb + 0.35 * fade(0.0, 0.4, behind)) * bolt + color.rgb * exp(-across * 11.0) * width * 6.0) * color.a, 0.0);
}
