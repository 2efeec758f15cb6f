#version 330
// A shield in the colour of a tower's rank, and the figures of its level.
#include "lib/display.glsl"
#include "lib/glyph.glsl"

in vec2 local;
in vec2 uv;
flat in vec4 color;
flat in vec2 plate;

out vec4 result;

const vec3 FIELD = vec3(0.004, 0.005, 0.016);

void main() {
    vec2 p = abs(local);
    float edge = max(p.x - plate.x, max(local.y - 0.86, -local.y * 0.92 + p.x * 0.4 / max(plate.x, 0.1) - 1.08)) / plate.y;
    float rim = clamp(0.5 + edge + 0.15 / plate.y, 0.0, 1.0);
    float figure = clamp(0.5 + (glyph_depth(uv) + 0.3) / texels_per_pixel(uv), 0.0, 1.0);
    bool is_plate = plate.x > 0.0;
    vec3 light = is_plate ? mix(FIELD, color.rgb * 0.7, rim) : color.rgb;
    result = vec4(for_target(light), 1.0) * (is_plate ? clamp(0.5 - edge, 0.0, 1.0) : figure) * color.a;
}
