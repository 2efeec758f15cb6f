#version 330
// The painted sky under this frame's light, and the roof of cloud that wheels about the rift.
// It covers the window, so it has to stay cheap. color: the night, which shows where no light falls.
#include "lib/fragment.glsl"
#include "hex/patterns.glsl"
#include "bastion/backdrop.glsl"

uniform sampler2D paint_map;  // bastion/cloudscape.frag
uniform vec3 horizon;  // roots, as all colours here are
uniform vec3 lining;

in vec2 place;
#if !HDR
in vec3 wheel;
in vec4 veil;
#endif

const vec3 DRAINED = vec3(0.66, 0.76, 0.88);

void main() {
#if HDR
    // Rings run out through the lens of slow motion.
    vec3 lens = lens_at(field);
    vec2 off = field - slowing.xy;
    float away = length(off) + 1.0, wave = smoothstep(0.0, 1.0, abs(fract(away / 130.0 - time * 1.6) * 2.0 - 1.0));
    vec2 bend = lens.xy - lens.z * off * wave * 9.0 / away;
    vec3 wheel = wheel_at(field + bend, time);
    vec4 cloud = billow(wheel.xy), veil = vec4(textureLod(veil_map, place, 0.0).rgb, lens.z);
    // The towers of cloud heave. The hills and the sun keep their shapes.
    vec2 from_sun = abs(from_rift(field) - SUN_FROM_RIFT);
    bend += (cloud.b - 0.5) * vec2(11.0, 7.0) * clamp(min(field.y - 200.0, max(from_sun.x, from_sun.y) - 48.0) / 70.0, 0.0, 1.0);
    vec4 paint = textureLod(paint_map, place + bend / view.zw, 0.0);
#else
    float wave = 0.0;
    vec4 cloud = billow(wheel.xy), paint = texelFetch(paint_map, ivec2(clamp(place, 0.0, 0.9999) * textureSize(paint_map, 0)), 0);
#endif

    cloud.g = mix(0.55, cloud.g, wheel.z);
    float depth = paint.a + (cloud.r - 0.5) * 0.3 - 0.5, rim = clamp(1.0 - depth * 11.0, 0.0, 1.0);
    vec3 roof = vec3(0.06 + 0.5 * cloud.g * cloud.g + 0.1 * rim, 0.22 * rim * rim * cloud.g, 0.05 + 0.1 * rim);
    paint.rgb = mix(paint.rgb * (1.0 - 0.4 * clamp(depth * 6.0 + 1.0, 0.0, 1.0)), roof, clamp(depth * 40.0, 0.0, 1.0));
    vec3 lit = color.rgb + paint.r * veil.rgb * 2.0 + paint.g * lining + paint.b * horizon;
    lit = mix(lit, DRAINED * dot(lit, vec3(0.3, 0.5, 0.2)) * (0.7 + veil.a * (0.45 + 0.16 * wave)), slowing.w);
#if HDR
    lit = lit * lit * (0.55 + 0.45 * min(lit * 2.0, 1.0));
#endif
    result = vec4(lit, 1.0);
}
