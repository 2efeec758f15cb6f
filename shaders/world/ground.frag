#version 330
// The baked ground under this frame's light, and the Corruption that creeps over it.
// It covers the window, so it has to stay cheap. color: the night, which shows where no light falls.
#include "lib/fragment.glsl"

uniform sampler2D paint_map;    // world/paint.frag
uniform sampler2D veil_map;     // rgb: world/veil.frag. a: world/creep.frag
uniform sampler2D surface_map;  // world/surface.frag
uniform sampler2D light_map;
uniform vec3 vein_color;

const vec3 FLESH = vec3(0.1, 0.008, 0.05);
const vec3 TAINT = vec3(0.62, 0.24, 0.4);  // of the land that shows through it

float ramp(float from, float to, float x) { return clamp((x - from) / (to - from), 0.0, 1.0); }

void main() {
    vec2 uv = view_uv(field);
    vec4 paint = textureLod(paint_map, uv, 0.0), veil = textureLod(veil_map, uv, 0.0);
    vec3 land = paint.rgb * paint.rgb, light = veil.rgb * veil.rgb * 4.0;
#if HDR
    // Slopes that face uphill on the light map face the lamp.
    vec4 surface = textureLod(surface_map, uv, 0.0), lamps = textureLod(light_map, uv, 0.0);
    float brightness = lamps.r + lamps.g + lamps.b, water = max(1.0 - surface.a * 2.0, 0.0);
    vec2 to_lamp = vec2(dFdx(brightness), dFdy(brightness)) / pixel;
    float facing = dot(surface.xy * 2.0 - 1.0, to_lamp / (length(to_lamp) + 0.004));
    land = land * max(1.0 + 1.3 * facing, 0.2) + surface.b * 0.3 * max(facing - 0.25, 0.0);
    // Water mirrors whatever is bright.
    land *= 1.0 + water * min(lamps.b, 2.0) * 1.2;
#endif

    float vein = paint.a, depth = veil.a + vein * 0.24 - 0.3;
    float taken = ramp(0.0, 0.025, depth), lip = taken * (1.0 - ramp(0.01, 0.07, depth));
    // Waves run through it from the rifts, and the light of a Ley Line holds it back.
    float throb = abs(fract(veil.a * 2.0 + time * 0.3) * 2.0 - 1.0), quenched = 1.0 - 0.85 * ramp(0.19, 0.34, veil.g);
    float blood = ramp(0.62, 1.0, vein);
    vec3 blight = light * (FLESH * (0.12 + vein) * (1.0 - blood) + land * mix(TAINT, vec3(0.75), 1.0 - quenched) * (1.0 - vein))
                + vein_color * (blood * blood * (0.15 + throb * throb) * quenched + vein * vein * 0.035 + lip * 0.1);
    vec3 lit = mix(light * (land + 0.006) + color.rgb * 0.19, blight, taken);
#if HDR
    lit = mix(lit, light * 0.11 + color.rgb * 0.6, min(lamps.a * 0.75, 0.75) * (1.0 - 0.45 * taken));
    result = vec4(lit, 1.0);
#else
    result = vec4(sqrt(lit), 1.0);
#endif
}
