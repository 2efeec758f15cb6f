#version 330
// Bare land: worn slabs among earth and moss, and the grid. It covers the window, so it has to stay cheap.
#include "hex/paint.glsl"

const vec3 MOSS = vec3(0.55, 1.0, 0.62);

void main() {
    vec2 at = field + seed * vec2(37.0, 11.0);
    vec4 rock = stone(at * 1.5), region = grain(at * 0.42);
    float soil = smoothstep(0.44, 0.56, region.r + (region.a - 0.5) * 0.25);
    float moss = smoothstep(0.45, 0.7, region.g + (rock.a - 0.5) * 0.4) * max(soil, 1.0 - rock.b);
    vec3 land = color.rgb * mix(rock.r * 1.9, rock.a * 1.5, soil) * (0.6 + 0.8 * region.b) * mix(vec3(1.0), MOSS, moss);
    float gap = APOTHEM - hex_radius(within_hex(field));
    land = land * (0.55 + 0.45 * min(gap * 0.3, 1.0)) + vec3(0.022, 0.036, 0.055) * inside(gap - 0.3);
    result = vec4(sqrt(land), 0.0);
}
