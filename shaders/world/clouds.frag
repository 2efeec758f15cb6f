#version 330
// The light map's first coat: moonlight through moving cloud, and mist that thickens towards the edges.
// params: the wind's speed, how far the clouds wind about the centre, and dread (0 to 1), which closes the mist in.
#include "lib/fragment.glsl"
#include "lib/noise.glsl"

uniform vec3 accent;  // the cloud's second colour

void main() {
    float radius = length(field);
    vec2 wound = turned(field, params.y * 3.0 * exp(-radius / 330.0));
    vec2 p = wound / 260.0 + time * params.x * vec2(0.06, 0.03);
    float cloud = cloudy(p + 1.4 * cloudy(p * 1.3 - time * 0.04, 1 + HDR), 3 + HDR);
    vec3 hue = mix(color.rgb, accent, smoothstep(0.35, 0.75, noise(p * 0.8 + 5.0)));
    float edge = dot(local, local) * 0.5;
    float mist = smoothstep(0.48 - 0.1 * params.z, 0.8, cloud) * (0.15 + (1.3 + 0.6 * params.z) * edge);
    float moon = 0.3 + 1.7 * smoothstep(0.28, 0.75, cloud);
    result = vec4(hue * moon * (1.0 - 0.4 * edge), mist);
}
