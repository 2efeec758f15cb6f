// For a coat of the ground's paint. It is drawn only when the view or the land changes, so `time` is of no use.
// color.a: how far it has risen. On a whole hex, params.x has a bit for each neighbour of its own kind.
#include "lib/fragment.glsl"
#include "hex/grid.glsl"
#include "hex/patterns.glsl"

uniform float ghostly;  // 1 where it is drawn over the map, as what the held card would make

// `shade` is its colour under white light. The paint holds the root, which spends the eight bits on the darks.
// `shadow` darkens what lies about it.
void paint(vec3 shade, float cover, float shadow) {
    shade = max(shade, 0.0) + ghostly * vec3(0.0, 0.015, 0.03);
#if HDR
    shade = mix(sqrt(shade), shade * 0.8, ghostly);
#else
    shade = sqrt(shade);
#endif
    result = vec4(shade * cover, max(cover, shadow)) * (1.0 - 0.15 * ghostly);
}

// A hex's coat spreads from its centre as it rises.
float spread(vec2 p, float ragged) { return inside(hex_radius(p) + ragged * 9.0 - color.a * 48.0); }
