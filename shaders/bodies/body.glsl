// What pictures and models share: dimming, the flash of a hit, burning away, and blending.
#include "bodies/role.glsl"
#include "lib/display.glsl"
#include "lib/noise.glsl"

// `light` is not yet multiplied by `cover`. `spot` is about -1 to 1 across the body.
vec4 finished(vec3 light, float cover, vec4 color, vec4 params, float age, vec2 spot) {
    light *= max(color.a, 1.0);
    cover *= min(color.a, 1.0);
    if (role == CREATURE) {
        light += (smoothstep(0.03, 0.2, light) * 0.45 + 0.04) * params.z * params.z;
        float grain = noise(spot * 7.0) * 0.8 + 0.1;
        light += color.rgb * 2.0 * step(0.001, age) * fade(0.0, 0.16, abs(grain - age));
        cover *= smoothstep(age - 0.08, age, grain);
    } else {
        light *= role == WAKEFUL ? mix(0.25, 1.0, params.x) : 1.0;
        cover *= 1.0 - age * age;
    }
#if !HDR
    // The exact curve, so that a painted colour is the same at both qualities.
    light = srgb(tone_curve(light));
#endif
    return vec4(light * cover, cover);
}
