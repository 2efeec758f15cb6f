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
    float away = length(off) + 1.0, grip = slowing.z * 260.0 / (away + 200.0);
    float wave = abs(fract(away / 130.0 - time * 1.6) * 2.0 - 1.0);
    wave = wave * wave * (3.0 - 2.0 * wave);
    vec2 bend = grip * (vec2(-off.y, off.x) * 0.2 - off * (0.2 + wave * 9.0 / away));

    vec2 p = from_rift(field + bend) * vec2(1.0, 2.1);
    float radius = length(p), turn = atan(p.x, 0.001 - p.y) * (1024.0 / TAU);
    vec4 cloud = billow(vec2(turn + time * 4.5 + radius * 0.1, log2(radius + 130.0) * 150.0 + time * 1.2));
    // The hills and the sun keep their shapes.
    vec2 from_sun = abs(from_rift(field) - SUN_FROM_RIFT);
    vec2 heave = (cloud.bb - 0.5) * vec2(11.0, 7.0) * clamp(min(field.y - 200.0, max(from_sun.x, from_sun.y) - 48.0) / 70.0, 0.0, 1.0);
    vec4 paint = textureLod(paint_map, place + (bend + heave) / view.zw, 0.0);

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
