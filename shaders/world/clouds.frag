#version 330
// The light map's first coat: moonlight through moving cloud, and mist that thickens towards the edges.
#include "lib/fragment.glsl"
#include "lib/noise.glsl"

void main() {
    vec2 p = field / 260.0 + time * vec2(0.05, 0.025);
    float cloud = cloudy(p + 1.4 * cloudy(p * 1.3 - time * 0.04, 2), 4);
    vec3 hue = mix(color.rgb, color.rgb * vec3(1.9, 0.75, 1.15), smoothstep(0.35, 0.7, noise(p * 0.7 + 5.0)));
    float edge = dot(local, local) * 0.5;
    result = vec4(hue * (0.3 + 2.2 * cloud * cloud) * (1.0 - 0.45 * edge), smoothstep(0.42, 0.85, cloud) * (0.2 + 1.1 * edge));
}
