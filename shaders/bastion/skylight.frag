#version 330
// The light map's first coat: the storm's own light, which drifts, and the rift's on the cloud about it.
#include "lib/fragment.glsl"
#include "hex/patterns.glsl"
#include "bastion/arena.glsl"

uniform vec3 accent;  // the cloud's second colour
uniform vec3 rift_light;

void main() {
    vec4 drift = grain(field * 0.11 + time * vec2(1.7, 0.5));
    vec3 light = mix(color.rgb, accent, smoothstep(0.35, 0.65, drift.g)) * (0.6 + 0.7 * smoothstep(0.25, 0.75, drift.r));
    // Lightning that never leaves the cloud. It is too dim and too slow to count as a flash.
    float beat = time * 0.31, left = 1.0 - fract(beat);
    vec2 spot = (fract(floor(beat) * vec2(0.618, 0.37)) - vec2(0.5, 1.15)) * vec2(1000.0, 330.0);
    vec2 p = from_rift(field);
    light += vec3(0.55, 0.6, 1.0) * 2.2 * exp(-distance(p, spot) / 70.0) * pow(left, 9.0) * fade(0.97, 1.0, left);
    light += rift_light * exp(-length(p * vec2(0.3, 1.0)) / 46.0);
    result = vec4(light, 0.0);
}
