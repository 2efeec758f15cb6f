#version 330
// The baked ground under this frame's light, and the Corruption that creeps over it.
// It covers the window, so it has to stay cheap. color: the night, which shows where no light falls.
#include "lib/fragment.glsl"

uniform sampler2D paint_map;    // rgb: world/paint.frag. a: world/veins.frag
uniform sampler2D veil_map;     // rgb: world/veil.frag. a: world/creep.frag
uniform sampler2D surface_map;  // world/surface.frag
uniform sampler2D light_map;
uniform vec3 vein_color;

in vec2 place;

const vec3 TAINT = vec3(0.68, 0.33, 0.5);  // what it leaves of the land's colour

void main() {
    // Both hold the roots of their colours, and so does all that is made of them here.
    vec4 paint = textureLod(paint_map, place, 0.0), veil = textureLod(veil_map, place, 0.0);
    vec3 land = paint.rgb * veil.rgb * 2.0;

    float vein = paint.a, depth = veil.a + vein * 0.24 - 0.3;
    float taken = clamp(depth * 30.0, 0.0, 1.0), lip = max(1.0 - depth * 16.0, 0.0);
    // Waves run through it from the rifts, and it burns brightest near them.
    float throb = abs(fract(veil.a * 2.0 + time * 0.3) * 2.0 - 1.0);
    float blood = max(vein * 2.6 - 1.6, 0.0) * (0.22 + 0.55 * veil.a * throb);
    vec3 blight = land * TAINT * (1.0 - 0.7 * vein) + vein_color * (blood + vein * 0.07 + lip * 0.14);
    vec3 lit = mix(land, blight, taken) + color.rgb;
#if HDR
    // Slopes that face uphill on the light map face the lamp.
    vec4 surface = textureLod(surface_map, place, 0.0), lamps = textureLod(light_map, place, 0.0);
    float brightness = lamps.r + lamps.g + lamps.b;
    vec2 to_lamp = vec2(dFdx(brightness), dFdy(brightness)) / pixel;
    float facing = dot(surface.xy * 2.0 - 1.0, to_lamp / (length(to_lamp) + 0.004));
    vec3 light = veil.rgb * veil.rgb * 4.0;
    lit = lit * lit * (0.5 + 0.5 * min(lit * 2.0, 1.0)) * max(1.0 + 1.3 * facing, 0.2);
    lit += light * surface.b * 0.3 * max(facing - 0.25, 0.0) * mix(vec3(1.0), TAINT * TAINT, taken);
    lit = mix(lit, lamps.rgb * 0.11 / (1.0 + 0.1 * brightness), min(lamps.a * 0.8, 0.85));
#endif
    result = vec4(lit, 1.0);
}
