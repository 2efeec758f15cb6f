#version 330
// Gusts that run over a crop in waves, and turn its pale side up.
#include "hex/motion.glsl"

void main() {
    vec4 paint = textureLod(paint_map, view_uv(field), 0.0);
    vec4 gust = grain(vec2(field.x + field.y * 0.45, field.y * 0.35) * 0.8 + vec2(time * 17.0, 0.0));
    float wave = (gust.r - 0.5) * 4.0, shown = paint.a * in_the_open();
    emit(color.rgb * max(wave, 0.0) * paint.r * paint.r * 3.0 * shown, clamp(-wave, 0.0, 1.0) * 0.3 * shown);
}
