#version 330
// A Corruption Spawn: a dark slime veined with red, that heaves itself along.
// Its seed gives it a build, horns or a crest, and one to three eyes, so that a pack can be counted.
#include "entities/creature.glsl"

void main() {
    vec2 luck = hash2(vec2(seed * 7.0, 5.0));
    float heave = sin(WALKED * 0.3 + seed) * 0.11 + (luck.x - 0.5) * 0.16 + STRUCK * 0.12 + age * 0.45;
    vec2 p = (local + vec2(0.0, heave * 0.3)) / vec2(1.0 + heave, 1.0 - heave) * 0.9;
    p.x -= FACING * 0.14 * (p.y + 0.3);

    float dome = length(p - vec2(0.0, 0.02)) - 0.5;
    float skirt = oval(p - vec2(0.0, -0.3 + 0.035 * sin(p.x * 15.0 + WALKED * 0.4)), vec2(0.63, 0.19));
    float horned = step(0.45, luck.y);
    vec2 top = vec2(mix(p.x, abs(p.x), horned), p.y);
    float crest = taper(top, vec2(0.24 * horned, 0.3), vec2(mix(-FACING * 0.24, 0.44, horned), 0.68), 0.16 - 0.04 * horned, 0.015);
    float body = melt(melt(dome, skirt, 0.2), crest, 0.1);
    float cover = covered(body);
    vec3 normal = bevel(body, 0.42);
    float rim = 1.0 - normal.z, sky = sky_light(normal);

    vec3 light = vec3(0.04, 0.004, 0.035) * (0.08 + 1.5 * sky * sky);
    light += light_on(field, normal) * (0.008 + 0.36 * rim * rim) + BLIGHT * smoothstep(-0.08, -0.025, body) * (0.75 + 0.6 * sky);
    float throb = 0.8 + 0.25 * sin(time * 5.0 + seed) + WOUNDS * 1.2;
    light += color.rgb * fade(0.0, 0.07, abs(noise(p * 3.4 + normal.xy * 0.6 + seed) - 0.5)) * throb * (0.06 + 0.6 * length(normal.xy));
    light += vec3(0.6, 0.5, 0.65) * smoothstep(0.975, 0.995, dot(normal, normalize(SKY + vec3(0, 0, 0.5))));

    float eyes = fract(luck.x * 13.0), lone = step(eyes, 0.25);
    vec2 face = p - vec2(FACING * 0.13, 0.0), eye = vec2(abs(face.x) - 0.2 * (1.0 - lone), face.y);
    float glare = max(length(eye) - 0.135 - 0.07 * lone, (eye.y - 0.03 - 0.06 * lone - eye.x * (0.6 - 0.35 * lone)) * 0.85);
    glare = min(glare, length(face - vec2(0.0, 0.25)) - 0.07 + step(eyes, 0.75));
    light *= smoothstep(0.0, 0.14, glare);
    light = mix(light, vec3(1.1, 0.5, 0.1) + color.rgb * 0.6, covered(max(glare, lone * 0.04 - abs(face.x))));

    // The black outline parts it from the one behind.
    float shadow = 0.7 * fade(-0.1, 0.14, oval(local - vec2(0.0, -0.36), vec2(0.8, 0.36)));
    emit_creature(light * cover, cover, max(shadow, fade(0.05, 0.13, body)));
}
