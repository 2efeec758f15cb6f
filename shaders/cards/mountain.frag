#version 330
// Snowy peaks at dawn. Variant 1 has no snow, and is of red rock.
#include "cards/scene.glsl"

void main() {
    vec2 p = scene_point();
    float dry = VARIANT, shift = STAGED * 0.5, snow = dry * 9.0;
    vec3 haze = mood(mix(rgb(0xb7a3c9), rgb(0xe0a878), dry));
    vec3 shade = mix(rgb(0x343a66), rgb(0x4a2c2c), dry), light = mix(rgb(0xb39aa0), rgb(0xd99552), dry);
    vec3 color = sky(p, rgb(0x243572), rgb(0xffbf9a), rgb(0xffd9a8), vec2(0.66, 0.3), 0.5);
    color = peak(color, p, vec2(0.9, 0.2), 0.8, mix(shade, haze, 0.6), mix(light, haze, 0.6), haze, 0.1 + snow);
    color = peak(color, p, vec2(-0.66 + shift, 0.3), 0.9, mix(shade, haze, 0.4), mix(light, haze, 0.4), haze, 0.14 + snow);
    color = peak(color, p, vec2(0.42 + shift * 0.3, 0.25), 1.0, mix(shade, haze, 0.2), light, haze, 0.08 + snow);
    color = peak(color, p, vec2(-0.08 - shift, 0.52), 1.15, shade, light, haze, 0.2 + snow);
    color = mix(color, haze * 1.15, 0.6 * smoothstep(0.4, 0.75, cloudy(p * vec2(1.6, 7.0), 3)) * wane(0.0, 0.2, abs(p.y + 0.22)));
    color = peak(color, p, vec2(-0.85, -0.12), 0.7, shade * 0.55, light * 0.55, shade * 0.6, 9.0);
    color = peak(color, p, vec2(0.8, -0.2), 0.6, shade * 0.55, light * 0.55, shade * 0.6, 9.0);
    if (dry < 0.5) color = firs(color, p, -0.56, 0.24, 2.0, rgb(0x10182e), rgb(0x2f4d5c));
    result = varnished(color, p, mix(rgb(0x4d526e), rgb(0x7a5238), dry));
}
