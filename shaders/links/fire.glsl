// Fire in three bands, from its tips at a heat of 0 to its heart at 1.
vec3 fire(vec3 tint, float heat) {
    vec3 light = tint * mix(vec3(0.62, 0.36, 0.3), vec3(0.9, 1.3, 0.6), smoothstep(0.15, 0.42, heat));
    return light + vec3(0.05, 0.4, 0.04) * tint.r * smoothstep(0.55, 0.8, heat);
}
