#version 330
// A wave that runs out along a Ley Line and leaves motes behind it. seed: the length of the whole route.
#include "lib/fragment.glsl"
#include "lib/noise.glsl"

const float WAKE = 150.0;

void main() {
    float halo = 1.0 - abs(local.y);
    // The edges lag, which bows the front.
    float behind = local.x - mix(seed, -WAKE * 1.5, age) - local.y * local.y * 26.0;
    float wake = smoothstep(-3.0, 2.0, behind) * fade(0.0, WAKE * 1.5, behind);
    float front = exp(-abs(behind) * 0.22) * halo;
    float motes = smoothstep(0.84, 0.95, noise(field * 0.3 - vec2(0.0, time * 5.0))) * halo;
    float thread = fade(0.03, 0.12, abs(local.y));
    emit(color.rgb * (front + wake * (thread + halo * halo * halo * wake * 0.3 + motes)) + front * front * 0.6, wake * thread);
}
