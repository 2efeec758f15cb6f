#version 330
// A monster's health, and over it in blocks its shield.
// params: health left; shield left, or below 0 for none; field pixels in one of the interface; 1 to frame it in gold.
#include "lib/fragment.glsl"
#include "lib/shapes.glsl"

// All are light enough to stand out from the empty part for an eye that is blind to red.
const vec3 LOW = vec3(1.25, 0.24, 0.17);
const vec3 HALF = vec3(1.2, 0.55, 0.0);
const vec3 SHIELD = vec3(0.12, 0.5, 1.3);
const vec3 GOLD = vec3(1.0, 0.66, 0.05);

void main() {
    float unit = params.z, half_width = size / unit - 2.0, half_height = 1.1 + half_width * 0.035, shielded = step(0.0, params.y);
    vec2 p = local * size / unit, above = p - vec2(0.0, half_height * 2.0 + 0.8);
    float frame = rounded_box(p - vec2(0.0, shielded * (half_height + 0.4)), vec2(half_width + 1.0, half_height + 1.0 + shielded * (half_height + 0.4)), 1.6);
    float along = p.x / half_width * 0.5 + 0.5, scale = half_width * 2.0 * unit;

    vec3 hue = params.x > 0.6 ? color.rgb : params.x > 0.3 ? HALF : LOW;
    float health = inside(rounded_box(p, vec2(half_width, half_height), 0.7) * unit);
    vec3 light = mix(vec3(0.03, 0.022, 0.03), hue * (0.75 + 0.12 * p.y / half_height), inside((along - params.x) * scale)) * health;
    float blocks = inside(max(rounded_box(above, vec2(half_width, half_height), 0.7) * unit, (abs(fract(along * 4.0) - 0.5) - 0.45) * scale / 4.0));
    light += mix(vec3(0.015, 0.025, 0.06), SHIELD, inside((along - params.y) * scale)) * blocks * shielded;
    light += GOLD * params.w * inside((abs(frame - 0.2) - 0.5) * unit);
    emit(light * color.a, inside((frame - 0.7 * params.w) * unit) * 0.97 * color.a);
}
