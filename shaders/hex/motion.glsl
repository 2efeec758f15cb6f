// For what plays over a terrain in each frame. It reaches a little past its hex, and fades into its neighbour's.
// params: a bit for each neighbour of its kind, and the way that it flows.
#include "lib/fragment.glsl"
#include "hex/grid.glsl"
#include "hex/patterns.glsl"

uniform sampler2D paint_map;
uniform sampler2D veil_map;

// 1 on its own hex, clear of the fog.
float in_the_open() {
    float fog = textureLod(veil_map, view_uv(field), 0.0).a;
    return color.a * fade(0.35, 0.55, fog) * fade(APOTHEM - 2.5, APOTHEM + 2.5, hex_radius(local * size));
}

// 1 where the terrain's water or crop shows, and nothing stands before it.
float on_the_cover() { return textureLod(paint_map, view_uv(field), 0.0).a; }

// One of a few lights that wander about a hex, and come and go.
float wanderer(vec2 p, float number, float radius) {
    vec2 luck = fract(seed * vec2(0.37, 0.61) + number * vec2(0.618, 0.29));
    vec2 beat = abs(fract(time * (0.035 + 0.03 * luck) + luck.yx * 7.0) - 0.5) * 2.0;
    vec2 away = p - (smoothstep(0.0, 1.0, beat) - 0.5) * 36.0;
    float near = max(1.0 - dot(away, away) / (radius * radius), 0.0);
    near *= near;
    return (near * near * near * near + near * 0.07) * smoothstep(0.1, 0.3, abs(fract(time * 0.17 + luck.x * 5.0) - 0.5));
}
