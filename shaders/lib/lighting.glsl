// Lets a creature take the light of the Conduits and bolts near it.
#include "lib/lamps.glsl"

const vec3 SKY = normalize(vec3(-0.45, 0.6, 0.66));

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
