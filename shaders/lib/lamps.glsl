// The light of the Conduits and bolts, and of the sky. A vertex shader may read it too.
#include "lib/frame.glsl"

uniform sampler2D light_map;  // rgb: light on the ground. a: mist
uniform sampler2D veil_map;   // rgb: the root of a quarter of that, which is quicker to read. a: the creep

// Softly capped, so that a dark creature stays dark in the thick of a fight.
vec3 light_at(vec2 point) {
    vec3 light = textureLod(veil_map, view_uv(point), 0.0).rgb;
    light *= light * 4.0;
    return light / (1.0 + 0.4 * max(light.r, max(light.g, light.b)));
}
