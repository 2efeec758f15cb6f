#version 330
// The body of a Link, under its arcs: a taut beam in a dark sheath, with a terminal at each end.
// local.x is field pixels along it, and seed its length. color.a is 1 while it is live, and more as it flares.
// A broken one has an age, and fades.
#include "lib/fragment.glsl"

const float TERMINAL = 10.0;  // from the middle of the Conduit

void main() {
    float across = abs(local.y) * size, from_end = min(local.x, seed - local.x) - TERMINAL;
    float span = smoothstep(-1.0, 2.0, from_end), halo = 1.0 - abs(local.y);
    float pulse = 0.5 + 0.5 * sin(from_end * 0.16 - time * 7.0);
    float beam = inside(across - (0.3 + 0.45 * pulse) * color.a) * span;
    float bead = length(vec2(from_end - 1.0, across)) - 1.9;
    // Low quality has no bloom to give it a halo.
    float haze = (0.1 + 0.07 * pulse) * (HDR == 1 ? 1.0 : 1.7);
    vec3 light = (color.rgb + 0.2 * color.a) * max(beam, inside(bead)) + color.rgb * halo * halo * span * haze;
    float strength = color.a * (1.0 - age);
    emit(light * strength, max(0.6 * span * smoothstep(0.0, 0.5, halo), inside(bead - 1.5)) * min(strength, 1.0));
}
