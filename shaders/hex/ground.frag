#version 330
// Bare land: heath with worn slabs showing through, and the grid. It covers the window, so it has to stay cheap.
#include "hex/paint.glsl"

const vec3 MOSS = vec3(0.62, 1.02, 0.6);
const vec3 EARTH = vec3(1.08, 0.96, 0.78);

void main() {
    vec2 at = field + seed * vec2(37.0, 11.0), p = within_hex(field);
    vec4 rock = stone(at * 2.0), region = grain(at * 0.5);
    float soil = smoothstep(0.42, 0.48, region.r + (region.a - 0.5) * 0.2 + (0.5 - rock.b) * 0.06);
    float moss = smoothstep(0.32, 0.56, region.g + (rock.a - 0.5) * 0.5) * max(soil, 1.0 - rock.b);
    vec3 land = color.rgb * mix(vec3(rock.r * 1.9), EARTH * (0.3 + rock.a * rock.a * 1.7), soil) * mix(vec3(1.0), MOSS, moss);
    // Each hex is a tile of its own, lighter or darker than the next, whose edge catches the moon.
    float gap = APOTHEM - hex_radius(p), lip = max(1.0 - gap / max(3.0, pixel * 2.0), 0.0);
    float luck = fract(dot(round((field - p) / vec2(APOTHEM, 1.5 * HEX)), vec2(0.377, 0.719)));
    land *= (0.62 + 0.6 * region.b) * (0.86 + 0.28 * luck) * (0.8 + 0.25 * smoothstep(0.0, 12.0, gap));
    land = (land + color.rgb * lip * max(0.35 + dot(p, vec2(-0.02, 0.025)), 0.0)) * (1.0 - 0.85 * inside(gap - 0.6));
    result = vec4(sqrt(land), 0.0);
}
