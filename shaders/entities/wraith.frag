#version 330
// A Storm Wraith: a hooded, see-through ghost with a tattered tail and lightning in its folds.
#include "entities/creature.glsl"

void main() {
    vec2 p = local - vec2(0.0, 0.05 * sin(WALKED * 0.09 + seed));
    float low = fade(-0.8, 0.3, p.y);
    p.x += low * low * (FACING * 0.3 + 0.09 * sin(p.y * 8.0 + time * 9.0 + seed));
    vec2 mirrored = vec2(abs(p.x), p.y);

    float hood = melt(oval(p - vec2(0.0, 0.38), vec2(0.29, 0.31)), taper(p, vec2(0.0, 0.5), vec2(-FACING * 0.16, 0.84), 0.15, 0.01), 0.1);
    float robe = taper(p, vec2(0.0, 0.03), vec2(0.0, -0.6), 0.31, 0.24);
    float hem = -0.48 - p.y - 0.36 * abs(fract(p.x * 4.6 + 0.5) * 2.0 - 1.0) + 0.25 * abs(p.x);
    float wave = 0.05 * sin(time * 6.0 + seed);
    float arms = min(taper(mirrored, vec2(0.2, 0.1), vec2(0.54, 0.13 + wave), 0.12, 0.06),
                     taper(mirrored, vec2(0.54, 0.13 + wave), vec2(0.62, -0.24 + wave), 0.07, 0.005));
    float body = melt(melt(hood, max(robe, hem * 0.4), 0.1), arms, 0.08);
    float cover = covered(body);
    float rim = exp(min(body, 0.0) * 17.0);
    float thinning = smoothstep(-0.95, 0.05, p.y);

    float crackle = fade(0.0, 0.05, abs(noise(p * 4.2 + mod(floor(time * 10.0), 64.0) * 3.7 + seed) - 0.5));
    vec3 light = color.rgb * (0.34 + rim * 2.4) + (color.rgb + 0.3) * crackle * 0.5 + light_at(field) * 0.16;
    vec2 face = p - vec2(FACING * 0.06, 0.35);
    float hollow = covered(oval(face, vec2(0.19, 0.2)));
    light *= 1.0 - hollow;
    face.x = abs(face.x) - 0.085;
    light += (BLIGHT * 3.0 + 0.5) * covered(oval(turned(face, -0.5), vec2(0.065, 0.036)));

    light = light * cover * thinning + color.rgb * 0.05 * fade(0.0, 0.15, body) * (1.0 - cover) * thinning;
    // A dark edge, or a pale ghost would be lost in a pale glare.
    float edge = 0.95 * smoothstep(0.0, 0.5, thinning) * fade(0.07, 0.14, body) * (1.0 - cover);
    emit_creature(light, cover * max(0.74 * thinning, hollow) + edge, 0.0);
}
