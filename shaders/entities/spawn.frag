#version 330
// A Corruption Spawn: a black slime, lit from within along its veins, that heaves itself along.
// Its seed gives it a build, a crest and two or three eyes, so that a pack can be counted.
#include "entities/creature.glsl"

void main() {
    vec2 luck = fract(seed * vec2(0.618, 0.377));
    float heave = sin(WALKED * 0.3 + seed) * 0.1 + (luck.x - 0.55) * 0.14 + STRUCK * 0.08;
    heave = mix(heave, 0.45, age);
    vec2 p = (local + vec2(0.0, heave * 0.4 + 0.04)) / vec2(1.0 + heave, 1.0 - heave) * 0.82;
    p.x -= FACING * 0.14 * (p.y + 0.3);

    float dome = length(p) - 0.5;
    float skirt = oval(p - vec2(0.0, -0.32 + 0.04 * sin(p.x * 14.0 + WALKED * 0.4)), vec2(0.64, 0.19));
    float crest = length(p - vec2((luck.y - 0.5) * 0.5 - FACING * 0.12, 0.48)) - 0.1;
    float body = melt(melt(dome, skirt, 0.22), crest, 0.18);
    float cover = covered(body);
    vec3 normal = bevel(body, 0.46);
    float rim = 1.0 - normal.z, sky = sky_light(normal);

    // Wet: dark where it faces the eye, and glowing where the light within comes through its foot and its edge.
    vec3 light = vec3(0.035, 0.002, 0.026) * (0.1 + 1.3 * sky * sky);
#if HDR
    light += light_on(field, normal) * (0.004 + 0.22 * rim * rim * max(normal.y + 0.4, 0.0));
    float vein = noise(p * 3.2 + normal.xy * 0.6 + seed);
#else
    // They come by the hundred, so here they take only the sky's light, and their veins are folded stripes.
    light += vec3(0.035, 0.045, 0.07) * rim * rim * max(normal.y + 0.4, 0.0);
    vec2 folds = abs(fract(p * 1.3 + abs(fract(p.yx * 1.1 + normal.xy * 0.2 + luck) - 0.5) + luck.yx) - 0.5);
    float vein = folds.x + folds.y;
#endif
    light += BLIGHT * (rim * rim * rim * (0.5 - 0.5 * normal.y) + 0.6 * smoothstep(-0.075, -0.02, body));
    // A pale hairline, since red alone is nearly black to some eyes.
    light += vec3(0.2, 0.2, 0.17) * smoothstep(-0.06, -0.02, body);
    float throb = 0.65 + 0.7 * abs(fract(time * 0.8 + luck.x) - 0.5) + WOUNDS * 1.2;
    light += color.rgb * fade(0.0, 0.1, abs(vein - 0.5)) * throb * (0.2 + 0.9 * rim);
    light += vec3(0.75, 0.62, 0.75) * smoothstep(0.955, 0.99, dot(normal, normalize(SKY + vec3(0, 0, 0.2))));

    vec2 face = p - vec2(FACING * 0.13, -0.03), eye = vec2(abs(face.x) - 0.19, face.y);
    float glare = max(length(eye) - 0.125, (eye.y - 0.02 - eye.x * (0.3 + 0.5 * luck.y)) * 0.85);
    glare = min(glare, length(face - vec2(0.0, 0.23)) - 0.06 + step(fract(luck.x * 13.0), 0.7));
    light *= smoothstep(0.0, 0.12, glare);
    light = mix(light, vec3(1.7, 0.62, 0.2), covered(glare));

    // The black outline parts it from the one behind.
    emit_creature(light * cover, cover, 0.85 * fade(0.03, 0.15, body));
}
