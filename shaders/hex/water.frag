#version 330
// A river, which runs to each neighbouring one. Alone it is a pond.
#include "hex/paint.glsl"

const vec3 SHALLOWS = vec3(0.05, 0.3, 0.3);
const vec3 FOAM = vec3(0.42, 0.6, 0.66);
const vec3 SHINGLE = vec3(0.15, 0.14, 0.115);

void main() {
    vec2 p = local * size;
    vec4 noise = grain(field * 1.3);
    vec2 bent = p + (noise.rg - 0.5) * 11.0;
    // How far along each arm, and so how far from it. They melt together, which rounds the bends.
    vec3 along = bent * WAYS, ahead = joins(params.x, 1.0), behind = joins(params.x, 8.0);
    vec3 reach = max(max(along, 0.0) * ahead, max(-along, 0.0) * behind);
    float arms = dot(ahead + behind, vec3(1.0)), centre = length(bent), longest = most(reach);
    float shore = sqrt(max(centre * centre - longest * longest, 0.0)) - 12.5;
    shore -= (dot(reach, vec3(1.0)) - longest) * 0.2 * fade(17.0, APOTHEM, hex_radius(p));
    shore = min(shore, centre - (arms < 1.5 ? 18.5 : 13.0)) + (1.0 - color.a) * 20.0;

    vec3 water = mix(SHALLOWS, color.rgb * 0.62, smoothstep(0.0, 7.0, -shore)) * (0.7 + 0.6 * noise.b);
    water = mix(water, color.rgb * 0.36, smoothstep(6.0, 15.0, -shore));
    water = mix(water, FOAM, smoothstep(-1.5, -0.2, shore + (noise.a - 0.5) * 2.4) * 0.75);
    float own = step(hex_radius(p), APOTHEM + 0.3);
    paint(mix(SHINGLE * (0.1 + 1.5 * noise.a), water, inside(shore)), fade(1.6, 3.0, shore + (noise.a - 0.5) * 3.0) * own, 0.0);
}
