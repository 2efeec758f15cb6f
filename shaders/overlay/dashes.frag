#version 330
// The line that follows a drag. seed: its pattern, as in stormgate/screens/defense/field/markers.py.
// Dashes make a Link, chevrons a move, and crosses are refused. Fine dashes run beside an attuned Link.
#include "lib/fragment.glsl"

void main() {
    float across = abs(local.y) * size, along = (fract(local.x / 11.0 - time * 2.5) - 0.5) * 11.0;
    float dashes = max(across - 1.1, abs(along) - 3.6);
    float chevrons = max(abs(along + across - 1.6) * 0.7 - 0.8, across - 3.6);
    float crosses = max(abs(abs(along) - across) * 0.7 - 0.7, max(across, abs(along)) - 3.2);
    float shape = seed < 0.5 ? dashes : seed < 1.5 ? chevrons : seed < 2.5 ? crosses : dashes + 0.7;
    emit(color.rgb * color.a * inside(shape), inside(shape - 1.1) * 0.7);
}
