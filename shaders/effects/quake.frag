#version 330
// The shock of a pound: a torn crest that races over the ground and stops at the quad's edge.
#include "lib/fragment.glsl"

float luck_of(float index) { return fract(index * (index * 0.137 + 0.618) + seed); }

void main() {
    float radius = length(local) * size, left = 1.0 - age, rush = left * left * left * left;
#if HDR
    float spokes = floor(size * 0.3) * 3.0, around = clock_angle(local) * spokes, luck = luck_of(floor(around));
    // Ragged at first, and true by the time that it shows the reach.
    float corner = floor(around / 3.0), torn = mix(luck_of(corner), luck_of(mod(corner + 1.0, spokes / 3.0)), around / 3.0 - corner);
#else
    // Its quad is large, so here it is a plain ring, with no angle to work out.
    const float torn = 0.5;
#endif
    float behind = (1.0 - rush * (0.55 + 0.2 * torn)) * (size - 1.0) - radius, passed = inside(-behind);
    float crest = passed * fade(0.6, 1.6 + 7.0 * rush * torn, behind);
#if HDR
    // Spokes of uneven length trail it, and the ground dips into shadow behind them.
    float trailing = passed * max(1.0 - behind / (size * (0.05 + 0.5 * luck * luck) * left + 1.0), 0.0);
    float spoke = trailing * fade(0.0, 0.4 * trailing + 0.01, abs(fract(around) - 0.5));
#else
    const float spoke = 0.0;
#endif
    float trough = passed * fade(0.0, size * 0.3, behind);
    vec3 light = color.rgb * (crest + 0.7 * spoke + 0.14 * trough * trough * left) + vec3(0.5, 0.4, 0.2) * crest * rush;
    emit(light * left * left, 0.35 * trough * left);
}
