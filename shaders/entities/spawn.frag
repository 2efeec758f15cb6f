#version 330
// A Corruption Spawn: a dark slime veined with red, that heaves itself along.
#include "entities/creature.glsl"

void main() {
    float heave = sin(WALKED * 0.3 + seed) * 0.11 + sin(time * 3.0 + seed) * 0.02;
    vec2 p = (local - vec2(0.0, heave * -0.3)) / vec2(1.0 + heave, 1.0 - heave);
    p.x -= FACING * 0.14 * (p.y + 0.3);

    float dome = oval(p - vec2(0.0, 0.04), vec2(0.52, 0.52));
    float skirt = oval(p - vec2(0.0, -0.3 + 0.035 * sin(p.x * 15.0 + WALKED * 0.4)), vec2(0.68, 0.2));
    float crest = taper(p, vec2(0.0, 0.3), vec2(-FACING * 0.26, 0.66 + heave), 0.16, 0.035);
    float body = melt(melt(dome, skirt, 0.2), crest, 0.14);
    float cover = covered(body);
    vec3 normal = bevel(body, 0.42);
    float rim = 1.0 - normal.z;

    vec3 light = vec3(0.022, 0.003, 0.024) * (0.15 + 1.5 * sky_light(normal));
    light += light_on(field, normal) * (0.004 + 0.3 * rim * rim * rim) + (color.rgb + vec3(0.0, 0.03, 0.05)) * rim * rim * rim * 1.15;
    float throb = 0.75 + 0.25 * sin(time * 5.0 + seed) + WOUNDS * 1.2;
    light += color.rgb * veins(p * 2.9 + normal.xy * 0.5 + seed, 0.045) * throb * (0.2 + 0.8 * length(normal.xy));
    light += vec3(0.75, 0.7, 0.9) * sky_glint(normal, 110.0) * 0.5;

    vec2 eye = p - vec2(FACING * 0.15, 0.02);
    eye.x = abs(eye.x) - 0.2;
    float eyes = max(oval(eye, vec2(0.135, 0.125)), (eye.y - 0.025 - eye.x * 0.6) * 0.85);
    light *= smoothstep(0.0, 0.12, eyes);
    light = mix(light, vec3(1.9, 0.55, 0.08), covered(eyes));

    float shadow = 0.75 * fade(-0.1, 0.14, oval(local - vec2(0.0, -0.3), vec2(0.78, 0.4)));
    emit_creature(light * cover, cover, max(shadow, 0.7 * fade(0.0, 0.12, body)));
}
