#version 330
// The tear that a Ley Line's enemies come through. params: awake (0 to 1), and a warning:
// 1 if the coming wave uses it, 2 in the countdown.
#include "lib/fragment.glsl"
#include "lib/noise.glsl"

void main() {
    float radius = length(local);
    vec2 swirled = turned(local, radius * 5.0 - time * mix(0.2, 1.1, params.x));
    float smoke = cloudy(swirled * 4.0 + seed, 1 + HDR);
    float edge = radius + (smoke - 0.5) * 0.34 - mix(0.26, 0.42, params.x);
    float rim = exp(-abs(edge) * mix(19.0, 34.0, step(edge, 0.0)));
    vec3 outer = mix(color.rgb, color.rgb.rgr * vec3(0.22, 0.3, 0.3), smoothstep(0.0, 0.25, edge));
    vec3 light = outer * (rim * (0.4 + 2.2 * smoke * smoke) + smoke * smoke * smoke * fade(0.45, 0.9, radius) * smoothstep(-0.14, 0.0, edge));
    // As many rings run outwards as the warning is high.
    float flown = (radius - 0.45) / 0.51, off_ring = abs(fract((flown - time * 0.9) * params.y) - 0.5) / max(params.y, 1.0);
    light += (color.rgb * 1.6 + 0.2) * inside(off_ring * 0.51 * size - 0.5 - 0.5 * params.y) * step(0.0, flown) * max(1.0 - flown, 0.0);
    emit(light * mix(0.07, 1.0, params.x), max(fade(-0.06, 0.03, edge), 0.6 * fade(0.35, 0.95, radius)));
}
