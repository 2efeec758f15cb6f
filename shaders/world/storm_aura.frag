#version 330
// The eye of a storm: bands of lit cloud that wheel about the Gate.
#include "lib/fragment.glsl"
#include "lib/noise.glsl"

void main() {
    float radius = length(local);
    if (radius > 1.0 || radius < 0.22) discard;
    vec2 spiral = turned(local / radius, 4.2 * log(radius) + time * 0.55);
    float arms = sin(clock_angle(spiral) * TAU * 4.0);
    float bands = cloudy(spiral * 3.4 + radius * 7.0 + 3.0, 3) * 0.8 + 0.1 + 0.16 * arms;
    float reach = smoothstep(0.22, 0.36, radius) * fade(0.35, 1.0, radius);
    float cloud = smoothstep(0.42, 0.8, bands), lining = fade(0.0, 0.022, abs(bands - 0.6));
    emit(color.rgb * reach * (cloud * cloud * 0.36 + lining * reach * 0.55) * vec3(1.0, reach, 2.0 - reach) * color.a, reach * fade(0.3, 0.55, bands) * 0.7);
}
