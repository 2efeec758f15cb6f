// Reads what bodies/sitting.frag drew.
#include "lib/fragment.glsl"

uniform sampler2D portrait;

in vec2 uv;
in vec3 lamps;
flat in vec2 uv_per_pixel;
flat in vec4 grid;

// Its light under the suns and the lamps, and its cover. What it emits takes the colour `glow`.
vec4 portrayed(vec2 at, vec3 glow, out float rim) {
    at = round(at * grid.xy) * grid.zw;
    vec4 lit = textureLod(portrait, at, 0.0), emitted = textureLod(portrait, at + vec2(0.0, 0.5), 0.0);
    float whole = 1.0 / max(lit.a, 0.004);
    rim = emitted.a * whole;
    return vec4((lit.rgb * lit.rgb * (0.75 + 0.5 * lamps) + emitted.rgb * emitted.rgb * glow) * whole * whole, lit.a);
}

// Of anything but a creature, ready to blend.
vec4 still(vec2 at) {
    float rim;
    vec4 body = portrayed(at, color.rgb, rim);
    return vec4(for_target(body.rgb * max(color.a, 1.0)), 1.0) * body.a * min(color.a, 1.0) * (1.0 - age * age);
}
