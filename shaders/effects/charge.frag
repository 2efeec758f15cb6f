#version 330
// A Charge Spark: a small bolt that bursts out, hangs and is gone.
#include "lib/fragment.glsl"
#include "lib/shapes.glsl"

void main() {
    float grown = smoothstep(0.0, 0.14, age) + 0.01, left = fade(0.7, 1.0, age);
    vec2 p = (local - vec2(0.0, 0.45 * age - 0.1)) / grown;
    p *= p.x * 0.3 + p.y < 0.0 ? -1.0 : 1.0;
    float bolt = min(taper(p, vec2(-0.14, 0.0), vec2(0.14, 0.55), 0.1, 0.01), segment(p, vec2(-0.14, 0.0), vec2(0.14, 0.0)) - 0.07) * size;
    float near = max(1.0 - length(local), 0.0);
    emit(((color.rgb + 0.4) * inside(bolt) + color.rgb * near * near * near * 0.3) * left, inside(bolt - 1.5) * left);
}
