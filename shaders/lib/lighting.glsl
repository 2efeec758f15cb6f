// Lets a creature take the light of the Conduits and bolts near it.
#include "lib/frame.glsl"

uniform sampler2D light_map;  // rgb: light on the ground. a: mist
uniform sampler2D veil_map;   // rgb: the root of a quarter of that, which is quicker to read. a: the creep

const vec3 SKY = normalize(vec3(-0.45, 0.6, 0.66));

// Softly capped, so that a dark creature stays dark in the thick of a fight.
vec3 light_at(vec2 point) {
    vec3 light = textureLod(veil_map, view_uv(point), 0.0).rgb;
    light *= light * 4.0;
    return light / (1.0 + 0.4 * max(light.r, max(light.g, light.b)));
}

// Each side of a body is lit by the ground that it faces.
vec3 light_on(vec2 point, vec3 normal) { return light_at(point + normal.xy * 20.0); }

float sky_light(vec3 normal) { return max(dot(normal, SKY), 0.0); }

float sky_glint(vec3 normal, float sharpness) {
    return pow(max(dot(normal, normalize(SKY + vec3(0, 0, 1))), 0.0), sharpness);
}

// The normal of a shape that rounds off over `depth` inside its edge.
vec3 bevel(float distance, float depth) {
    vec2 outward = vec2(dFdx(distance), dFdy(distance));
    float slope = clamp(1.0 + distance / depth, 0.0, 1.0);
    return vec3(outward / (length(outward) + 1e-6) * slope, sqrt(1.0 - slope * slope));
}
