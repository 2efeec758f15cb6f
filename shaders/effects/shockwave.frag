#version 330
// The Overload: a crackling ring that sweeps out to the quad's edge.
#include "lib/fragment.glsl"
#include "lib/noise.glsl"

void main() {
    float radius = length(local), left = 1.0 - age;
    vec2 way = local / max(radius, 1e-4);
    float front = (1.0 - left * left * left) * 0.97;
    float crackle = 0.0;
    for (float strand = 0.0; strand < 2.0; strand++) {
        float stray = (cloudy(way * 7.0 + strand * 19.0 + mod(floor(time * 14.0), 64.0) * 3.0, 1 + 2 * HDR) - 0.6) * 0.16;
        crackle += exp(-abs(front + stray - radius) * size * 0.8);
    }
    float wake = step(radius, front) * exp(min(radius - front, 0.0) * 9.0) * 0.09;
    emit((color.rgb * (crackle + wake) + crackle * crackle * 0.4) * sqrt(left) * fade(0.97, 1.0, radius), 0.0);
}
