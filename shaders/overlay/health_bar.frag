#version 330
// params.x: health left, 0 to 1. The bar runs from red to `color` as it fills.
#include "lib/fragment.glsl"
#include "lib/shapes.glsl"

// Both are light enough to stand out from the empty part for an eye that is blind to red.
const vec3 LOW = vec3(1.25, 0.24, 0.17);
const vec3 HALF = vec3(1.2, 0.55, 0.0);

void main() {
    vec2 p = local * size;
    float half_height = 0.9 + size * 0.05;
    float frame = inside(rounded_box(p, vec2(size, half_height + 1.0), 2.0));
    float fill = inside(rounded_box(p, vec2(size - 1.0, half_height), 1.0));
    float full = inside(p.x - (params.x * 2.0 - 1.0) * (size - 1.0));
    vec3 hue = params.x > 0.6 ? color.rgb : params.x > 0.3 ? HALF : LOW;
    emit(mix(vec3(0.03, 0.022, 0.03), hue * 0.8, full) * fill, frame * 0.97);
}
