// Plates of black crust adrift on molten rock.
#include "lib/cells.glsl"

// `p` is in plates. At a `heat` of 1 the cracks are wide and yellow; at 0 they have closed.
vec3 lava(vec3 tint, vec2 p, float heat) {
    vec2 chance;
    vec3 plate = stones(p, chance);
    float crack = (0.03 + 0.17 * heat) * (0.6 + 0.8 * chance.x), molten = fade(crack * 0.55, crack * 1.25, plate.x);
    vec3 crust = vec3(0.035, 0.02, 0.018) * (1.0 + 1.4 * max(dot(plate.yz, vec2(0.8, -1.0)), -0.5));
    crust += tint * heat * 0.14 * fade(0.0, crack + 0.22, plate.x);
    vec3 melted = tint * (0.2 + 0.85 * heat) + vec3(0.2, 0.5, 0.05) * tint.r * heat * heat * fade(0.0, crack * 0.8, plate.x);
    return mix(crust, melted, molten);
}
