// Paints a creature part by part, from back to front, so that it can then be lit once.
#include "entities/creature.glsl"
#include "monsters/patterns.glsl"

const vec3 BONE = vec3(0.72, 0.6, 0.44);
const vec3 SOOT = vec3(0.03, 0.012, 0.028);
const vec3 GLARE = vec3(2.2, 1.3, 0.25);

vec3 skin = vec3(0.0), radiance = vec3(0.0);
vec2 tilt = vec2(0.0);
float outline = 9.0, polish = 0.0;

// A shape that rounds off over `depth`, parted from what lies behind it by a line of ink.
void part(float distance, vec3 albedo, float depth, float gloss) {
    float pixels = distance * (size / pixel);
    float ink = clamp(0.5 + 0.55 / pixel - pixels, 0.0, 1.0), fill = clamp(0.5 - pixels, 0.0, 1.0);
    vec2 outward = vec2(dFdx(pixels), dFdy(pixels));
#if HDR
    outward *= inversesqrt(dot(outward, outward) + 1e-12);
#endif
    outward *= clamp(1.0 + distance * (1.0 / depth), 0.0, 1.0);
    skin = mix(skin * (1.0 - 0.9 * ink), albedo, fill);
    radiance *= 1.0 - ink;
    tilt = mix(tilt, outward, fill);
    polish = mix(polish, gloss, ink);
    outline = min(outline, distance);
}

// A flat patch on what is already there, such as a maw.
void paint(float distance, vec3 albedo) {
    float fill = covered(distance);
    skin = mix(skin, albedo, fill);
    radiance *= 1.0 - fill;
    polish *= 1.0 - fill;
}

// A patch that gives its own light, such as an eye.
void kindle(float distance, vec3 light) {
    float fill = covered(distance);
    skin *= 1.0 - fill;
    radiance = mix(radiance, light, fill);
}

// Two bones that meet at a joint, thinning from `girth.x` through `girth.y` to `girth.z`.
float limb(vec2 p, vec2 root, vec2 joint, vec2 end, vec3 girth) {
    return min(taper(p, root, joint, girth.x, girth.y), taper(p, joint, end, girth.y, girth.z));
}

// A slanted eye under a brow that lowers towards +x.
float scowl(vec2 p, float radius) { return max(length(p) - radius, (p.y + p.x * 0.55 - radius * 0.3) * 0.87); }
