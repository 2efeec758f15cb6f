#version 330
// A cell of a piece, or a fitting on it. state: health, power, a hit's flash and a shot's surge, each 0 to 1.
// timing: 1 if it is petrified, 0, and two numbers that the fragment shader explains, `seed` and `kind`.
#include "lib/instance.glsl"

flat out float petrified;
flat out int kind;

void main() {
    place_vertex(placement.xy + turned(p3d_Vertex.xy * placement.z, placement.w));
    own_time = time;
    petrified = timing.x;
    kind = int(timing.w + 0.5);
}
