#version 330
// Bare land: worn slabs among earth and moss, and the grid. It covers the window, so it has to stay cheap.
#include "hex/paint.glsl"

const vec3 MOSS = vec3(0.55, 1.0, 0.62);

void main() {
    vec2 at = field + seed * vec2(37.0, 11.0);
    vec4 rock = stone(at * 2.0), region = grain(at * 0.5);
    float soil = smoothstep(0.47, 0.53, region.r + (region.a - 0.5) * 0.2 + (0.5 - rock.b) * 0.06);
    float moss = smoothstep(0.42, 0.62, region.g + (rock.a - 0.5) * 0.5) * max(soil, 1.0 - rock.b);
    vec3 land = color.rgb * mix(rock.r * 2.0, rock.a * rock.a * 2.2, soil) * (0.6 + 0.8 * region.b) * mix(vec3(1.0), MOSS, moss);
    // Each hex is a tile of its own, whose edge catches the moon.
    vec2 p = within_hex(field);
    float gap = APOTHEM - hex_radius(p), lip = max(1.0 - gap / max(2.4, pixel * 2.0), 0.0);
    land = (land + color.rgb * lip * max(0.35 + dot(p, vec2(-0.016, 0.02)), 0.0)) * (1.0 - 0.8 * inside(gap - 0.45));
    result = vec4(sqrt(land), 0.0);
}
