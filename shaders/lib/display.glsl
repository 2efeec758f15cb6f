// From linear light to what a screen shows.

// Colours up to 0.6 pass untouched, so the palette holds. Brighter ones roll off and burn to white.
vec3 tone_curve(vec3 light) {
    light += max(max(light.r, max(light.g, light.b)) - 1.0, 0.0) * 0.16;
    return min(light, 0.6) + 0.4 * (1.0 - exp(-max(light - 0.6, 0.0) * 2.5));
}

vec3 srgb(vec3 light) {
    return mix(12.92 * light, 1.055 * pow(max(light, 0.0), vec3(1.0 / 2.4)) - 0.055, step(0.0031308, light));
}

// Low quality has no HDR buffer, so each shader encodes for the window itself, cheaply.
vec3 for_target(vec3 light) {
#if HDR
    return light;
#else
    light += max(max(light.r, max(light.g, light.b)) - 1.0, 0.0) * 0.16;
    return sqrt(clamp(light, 0.0, 1.0));
#endif
}
