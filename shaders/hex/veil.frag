#version 330
// Copies the light map into eight bits, and puts the depth of the fog in alpha.
#include "lib/fragment.glsl"
#include "hex/grid.glsl"
#include "hex/patterns.glsl"

uniform sampler2D light_map;
uniform sampler2D fog_map;  // a texel for each hex, by its axial coordinates from the middle: its depth, and how near open land is

vec2 fog_at(vec2 cell) {
    ivec2 last = textureSize(fog_map, 0) - 1;
    return texelFetch(fog_map, clamp(ivec2(cell) + last / 2, ivec2(0), last), 0).rg;
}

void main() {
    vec3 light = texelFetch(light_map, ivec2(gl_FragCoord.xy), 0).rgb;
    // Its edge heaves. Between the centres of three hexes it is a blend of theirs.
    vec2 point = field + (grain(field * 0.3 + time * vec2(-2.2, 1.4)).rg - 0.5) * 16.0;
    vec2 axial = vec2(point.x / (2.0 * APOTHEM) - point.y / (3.0 * HEX), point.y / (1.5 * HEX));
    vec2 cell = floor(axial), part = axial - cell;
    float upper = step(1.0, part.x + part.y);
    part = mix(part, 1.0 - part.yx, upper);
    vec2 fog = fog_at(cell + upper) * (1.0 - part.x - part.y) + fog_at(cell + vec2(1, 0)) * part.x + fog_at(cell + vec2(0, 1)) * part.y;
    light *= mix(0.42, 1.0, fog.g);
    result = vec4(sqrt(light / (4.0 + 1.2 * most(light))), fog.r);
}
