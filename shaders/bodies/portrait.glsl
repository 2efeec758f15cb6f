// Reads what bodies/sitting.frag drew.
uniform sampler2D portrait;

in vec2 uv;
in vec3 lamps;
flat in vec2 uv_per_pixel;

// Its light under the suns and the lamps, and its cover. What it emits takes the colour `glow`.
vec4 portrayed(vec3 glow, out float rim) {
    vec4 lit = textureLod(portrait, uv, 0.0), emitted = textureLod(portrait, uv + vec2(0.0, 0.5), 0.0);
    float whole = 1.0 / max(lit.a, 0.004);
    rim = emitted.a * whole;
    return vec4((lit.rgb * lit.rgb * (0.75 + 0.5 * lamps) + emitted.rgb * emitted.rgb * glow) * whole * whole, lit.a);
}
