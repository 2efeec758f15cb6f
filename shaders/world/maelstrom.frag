#version 330
// The storm wheels about the Gate: spiral arms of light and mist, drawn into the light map.
#include "lib/fragment.glsl"
#include "lib/noise.glsl"

const vec3 VIOLET = vec3(0.55, 0.2, 1.0);

void main() {
    float radius = length(local);
    vec2 spiral = heading(-TAU * clock_angle(local) + 1.7 * log(radius + 0.05) + time * 0.13);
    float cloud = cloudy(spiral * 2.4 + radius * 3.0 + 11.0, 4);
    float arms = smoothstep(0.4, 0.8, cloud) * smoothstep(0.12, 0.36, radius) * fade(0.5, 1.0, radius);
    vec3 hue = mix(color.rgb, VIOLET * color.b, smoothstep(0.3, 0.8, radius));
    result = vec4(hue * arms, arms * 0.7);
}
