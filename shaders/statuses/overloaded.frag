#version 330
// The Gate's lightning, crawling round a Conduit.
#include "lib/fragment.glsl"
#include "lib/noise.glsl"

void main() {
    float radius = length(local), crackle = 0.0;
    for (float strand = 0.0; strand < 2.0; strand++) {
        float stray = cloudy(local / max(radius, 1e-4) * 3.2 + strand * 19.0 + mod(floor(time * 10.0 + seed), 64.0) * 3.0, 3);
        crackle += exp(-abs(0.45 + stray * 0.5 - radius) * size * 1.3);
    }
    emit((color.rgb * crackle + crackle * crackle * 0.3) * fade(0.9, 1.0, radius), 0.0);
}
