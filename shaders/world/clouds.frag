#version 330
// The light map's first coat: moonlight through moving cloud, and mist that thickens towards the edges.
// params: the wind's speed, how far the clouds wind about the centre, and dread (0 to 1), which closes the mist in.
#include "lib/fragment.glsl"
#include "lib/noise.glsl"

void main() {
    vec2 wound = turned(field, params.y * 3.0 * exp(-length(field) / 330.0));
    vec2 p = wound / 260.0 + time * params.x * vec2(0.05, 0.025);
    float cloud = cloudy(p + 1.4 * cloudy(p * 1.3 - time * 0.04, 2), 4);
    vec3 hue = mix(color.rgb, color.rgb * vec3(1.9, 0.75, 1.15), smoothstep(0.35, 0.7, noise(p * 0.7 + 5.0)));
    float edge = dot(local, local) * 0.5;
    float mist = smoothstep(0.42 - 0.2 * params.z, 0.85 - 0.1 * params.z, cloud) * (0.2 + (1.1 + 0.8 * params.z) * edge);
    result = vec4(hue * (0.3 + 2.2 * cloud * cloud) * (1.0 - 0.45 * edge * (1.0 - params.z)), mist);
}
