#version 330
// The painted sky under this frame's light, and the roof of cloud that wheels about the rift.
// It covers the window, so it has to stay cheap. color: the night, which shows where no light falls.
#include "lib/fragment.glsl"
#include "hex/patterns.glsl"
#include "bastion/arena.glsl"

uniform sampler2D paint_map;  // bastion/cloudscape.frag
uniform sampler2D veil_map;
uniform vec3 horizon;  // roots, as all colours here are
uniform vec3 lining;
uniform vec4 slowing;  // the point that the sky bends about, how far it bends, and how far it is drained

in vec2 place;

const vec3 DRAINED = vec3(0.66, 0.76, 0.88);

void main() {
    // Slow motion is a lens that twists the sky, with rings that run out through it.
    vec2 off = field - slowing.xy;
    float grip = slowing.z * 1.15 / (1.0 + dot(off, off) / 70000.0), wave = 0.0;
    vec2 bend = grip * 0.2 * (vec2(-off.y, off.x) - off);
#if HDR
    float away = length(off) + 1.0;
    wave = smoothstep(0.0, 1.0, abs(fract(away / 130.0 - time * 1.6) * 2.0 - 1.0));
    bend -= grip * off * wave * 9.0 / away;
#endif

    // The tangent of half the angle stands in for the angle.
    vec2 p = from_rift(field + bend) * vec2(1.0, 2.1);
    float radius = length(p) + 1.0, turn = p.x / (radius + abs(p.y)) * 280.0;
    vec4 cloud = billow(vec2(turn + time * 4.5 + radius * 0.1, sqrt(radius + 70.0) * 19.0 + time * 1.2));
#if HDR
    // The towers of cloud heave. The hills and the sun keep their shapes.
    vec2 from_sun = abs(from_rift(field) - SUN_FROM_RIFT);
    bend += (cloud.b - 0.5) * vec2(11.0, 7.0) * clamp(min(field.y - 200.0, max(from_sun.x, from_sun.y) - 48.0) / 70.0, 0.0, 1.0);
#endif
    vec4 paint = textureLod(paint_map, place + bend / view.zw, 0.0);

    // In its eye the pattern would pinch.
    cloud.g = mix(0.55, cloud.g, min(radius * radius / 12000.0, 1.0));
    float depth = paint.a + (cloud.r - 0.5) * 0.3 - 0.5, rim = clamp(1.0 - depth * 11.0, 0.0, 1.0);
    vec3 roof = vec3(0.06 + 0.5 * cloud.g * cloud.g + 0.1 * rim, 0.22 * rim * rim * cloud.g, 0.05 + 0.1 * rim);
    paint.rgb = mix(paint.rgb * (1.0 - 0.4 * clamp(depth * 6.0 + 1.0, 0.0, 1.0)), roof, clamp(depth * 40.0, 0.0, 1.0));
    vec3 lit = color.rgb + paint.r * textureLod(veil_map, place, 0.0).rgb * 2.0 + paint.g * lining + paint.b * horizon;
    lit = mix(lit, DRAINED * dot(lit, vec3(0.3, 0.5, 0.2)) * (0.7 + 0.45 * grip + 0.16 * wave * grip), slowing.w);
#if HDR
    lit = lit * lit * (0.55 + 0.45 * min(lit * 2.0, 1.0));
#endif
    result = vec4(lit, 1.0);
}
