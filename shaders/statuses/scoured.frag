#version 330
// Sandstorm's scouring: two tilted belts of grit that whirl round a creature.
#include "lib/fragment.glsl"
#include "lib/noise.glsl"

float belt(float tilt) {
    vec2 p = turned(local, tilt) * vec2(1.0, 2.1);
    float turn = clock_angle(p) - time * 0.9 + tilt + seed * 0.37, wisp = fract(turn * 2.0);
    float off = (length(p) - 0.84) * size, grain = hash(floor(vec2(fract(turn) * size * 3.0, off * 0.7)) * 7.0);
    return fade(0.0, 1.4 + 2.6 * wisp, abs(off)) * (0.25 + wisp) * (0.35 + grain);
}

void main() {
    float sand = max(belt(0.45), belt(-0.45));
    emit(color.rgb * sand, min(sand, 1.0) * 0.7);
}
