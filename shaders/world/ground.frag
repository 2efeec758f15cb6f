#version 330
// The baked ground under this frame's light. It covers the window, so it has to stay cheap.
// color: the night, which is what shows where no light falls.
#include "lib/fragment.glsl"

uniform sampler2D surface_map;
uniform sampler2D light_map;

const vec3 STONE = vec3(0.17, 0.165, 0.18);
const vec3 MOSS = vec3(0.07, 0.17, 0.10);

void main() {
    vec2 uv = view_uv(field);
    vec4 surface = textureLod(surface_map, uv, 0.0);
    vec4 light = textureLod(light_map, uv, 0.0);
    // Many flashes at once must not bleach the ground.
    light.rgb /= 1.0 + 0.2 * max(light.r, max(light.g, light.b));

    // Slopes that face uphill on the light map face the lamp.
    float brightness = light.r + light.g + light.b;
    vec2 to_lamp = vec2(dFdx(brightness), dFdy(brightness)) / pixel;
    float facing = dot(surface.xy * 2.0 - 1.0, to_lamp / (length(to_lamp) + 0.003) + vec2(-0.35, 0.45));

    float moss = max(surface.a * 2.0 - 1.0, 0.0), water = max(1.0 - surface.a * 2.0, 0.0);
    float wet_glint = 0.4 * max(facing - 0.22, 0.0);
    vec3 land = surface.b * (mix(STONE, MOSS, moss) * max(1.0 + 1.6 * facing, 0.12) + wet_glint) + 0.005;
    vec3 lit = light.rgb * mix(land, vec3(0.035, 0.07, 0.1) * (0.7 + 2.0 * light.a), water);
    emit(mix(lit, light.rgb * 0.09 + color.rgb * 0.6, min(light.a * 0.8, 0.8)) + color.rgb * 0.19, 1.0);
}
