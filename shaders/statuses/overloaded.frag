#version 330
// The Gate's lightning, crawling round a Conduit. It glides, since thirty that jumped would flicker.
#include "lib/fragment.glsl"

float zigzag(float x) { return abs(fract(x) - 0.5); }

void main() {
    float radius = length(local), around = clock_angle(local);
    float stray = zigzag(around * 7.0 + seed * 0.3 - time * 0.5) * 0.26 + zigzag(around * 17.0 + time * 0.7) * 0.14;
    float arc = max(1.0 - abs(0.72 + stray - radius) * size * 0.6, 0.0) * (0.35 + 1.3 * zigzag(around * 2.0 - time * 0.9));
    emit(color.rgb * arc * arc + arc * arc * arc * 0.3, 0.0);
}
