#version 330
// Gravity: a black bar, girdled by rings that slide to its middle, with grit that falls onto it from both sides.
#include "links/link.glsl"

const float PITCH = 12.0;  // field pixels between rings

void main() {
    vec2 p = on_link();
    float out_from_middle = abs(p.x), beat = out_from_middle / PITCH + time * 0.9;
    float x = (fract(beat) - 0.5) * PITCH, ring_at = out_from_middle - x, share = ring_at / half_span();
    float radius = mix(11.5, 3.0, share * share) * (1.0 - 0.4 * surge());
    vec2 radii = vec2(radius * 0.34, radius), q = vec2(x, p.y) / radii;
    // The distance to an ellipse, near enough.
    float hoop = abs(length(q) - 1.0) * length(q) / max(length(q / radii), 1e-4);
    float present = smoothstep(0.0, 7.0, ring_at) * fade(0.88, 1.0, share), near = step(0.0, x);
    float line = inside(hoop - 0.3 - 0.45 * near) * present;

    vec2 lane = vec2(p.x / 5.0, sign(p.y)), chance = hash2(floor(lane) * 7.0 + luck());
    float fall = fract(time * 0.7 + chance.x), height = size * (1.0 - fall * fall);
    float grit = inside(segment(vec2((fract(lane.x) - 0.5) * 5.0, abs(p.y) - height), vec2(0.0), vec2(0.0, 0.1 + 3.0 * fall)) - 0.35);
    grit *= fall * step(0.45, chance.y) * girth(20.0);

    float bar = min(abs(p.y) - 1.9 * girth(8.0), diamond(p, vec2(8.0, 5.0)));
    vec3 light = color.rgb * (haze(bar, 9.0) * 0.13 + grit * 0.8);
    light = mix(light, color.rgb * 0.3, line * (1.0 - near));
    light = mix(light, color.rgb * 0.9 * smoothstep(-0.5, 0.3, bar), inside(bar - 0.8));
    light = mix(light, color.rgb + 0.22, line * near);
    emit_link(light, max(inside(bar - 0.8), line));
}
