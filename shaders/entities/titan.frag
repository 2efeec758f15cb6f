#version 330
// A Corruption Titan: a horned knight in black plate, split by glowing veins.
#include "entities/creature.glsl"

vec3 figure = vec3(0.0);
float cover = 0.0;
float outline = 1.0;  // the distance to the whole figure

// Lays one piece of armour over those before it.
void plate(float shape, float depth, float shine, float veined, vec2 p) {
    vec3 normal = bevel(shape, depth);
    float rim = 1.0 - normal.z;
    vec3 metal = vec3(0.03, 0.028, 0.052) * shine * (0.06 + 2.0 * pow(sky_light(normal), 4.0));
    metal += vec3(0.5, 0.52, 0.7) * sky_glint(normal, 60.0) * 0.4 * shine;
    metal += light_on(field, normal) * (0.004 + 0.16 * rim * rim) + color.rgb * rim * rim * 0.4 * step(normal.y, 0.0);
    metal += color.rgb * veined * veins(p * 5.0 + seed, 0.035) * (0.7 + 0.3 * sin(time * 4.0) + 1.6 * WOUNDS);
    figure *= 1.0 - 0.8 * fade(0.0, 0.045, shape);
    figure = mix(figure, metal, covered(shape));
    cover = max(cover, covered(shape - 0.012));
    outline = min(outline, shape);
}

void glowing(float shape, vec3 light) {
    figure = mix(figure, light, covered(shape));
    cover = max(cover, covered(shape));
}

void main() {
    float stride = sin(WALKED * 0.24);
    vec2 ground = vec2(FACING < 0.0 ? -local.x : local.x, local.y - 0.1);
    vec2 p = turned(ground - vec2(0.0, 0.025 * abs(stride)), 0.04 * stride);
    vec2 both = vec2(abs(p.x), p.y);

    float tatters = 0.05 * abs(fract(p.x * 6.0 + 0.1 * sin(time * 3.0)) * 2.0 - 1.0);
    float cape = max(taper(p, vec2(0.0, 0.05), vec2(-0.05, -0.45), 0.3, 0.4), -0.56 + tatters * 2.0 - p.y);
    glowing(cape, color.rgb * (0.09 + 0.06 * sin(p.x * 30.0 + time * 2.0)));

    for (float side = -1.0; side <= 1.0; side += 2.0) {
        vec2 foot = vec2(side * 0.17, -0.63 + 0.07 * max(side * stride, 0.0));
        plate(taper(ground, vec2(side * 0.12, -0.2), foot, 0.11, 0.08), 0.09, 0.8, 0.0, p);
        plate(rounded_box(ground - foot - vec2(0.025, -0.02), vec2(0.12, 0.06), 0.05), 0.06, 1.0, 0.0, p);
    }
    plate(diamond(p - vec2(0.0, -0.2), vec2(0.26, 0.2)) - 0.02, 0.07, 0.9, 0.0, p);
    plate(melt(oval(p - vec2(0.0, 0.12), vec2(0.3, 0.22)), oval(p - vec2(0.0, -0.08), vec2(0.19, 0.15)), 0.1), 0.2, 1.0, 1.0, p);
    glowing(diamond(p - vec2(0.0, 0.06), vec2(0.06, 0.09)), color.rgb * 2.0 + 0.05);

    vec2 hand = vec2(0.5, -0.12 + 0.03 * stride);
    vec2 sword = turned(p - hand, 0.2 + 0.06 * stride);
    plate(taper(p, vec2(0.36, 0.15), hand, 0.09, 0.075), 0.08, 0.9, 0.0, p);
    plate(max(abs(sword.x) - 0.062, max(0.08 - sword.y, (sword.y - 0.9 + abs(sword.x) * 2.4) * 0.4)), 0.06, 3.0, 0.0, p);
    glowing(segment(sword, vec2(0.0, 0.16), vec2(0.0, 0.66)) - 0.01, color.rgb * 2.2);
    plate(segment(sword, vec2(-0.13, 0.09), vec2(0.13, 0.09)) - 0.03, 0.03, 2.0, 0.0, p);

    plate(taper(both, vec2(0.38, 0.3), vec2(0.5, 0.52), 0.06, 0.005), 0.04, 2.0, 0.0, p);
    plate(oval(both - vec2(0.34, 0.23), vec2(0.18, 0.15)), 0.14, 1.3, 0.6, p);

    vec2 shield = p - vec2(-0.43, -0.08 - 0.03 * stride);
    float kite = max(max(abs(shield.x) - 0.2, shield.y - 0.22 + abs(shield.x) * 0.3), (abs(shield.x) * 1.3 - shield.y - 0.4) * 0.6);
    plate(kite, 0.07, 1.5, 0.0, p);
    glowing(abs(diamond(shield + vec2(0.0, 0.03), vec2(0.08, 0.16))) - 0.012, color.rgb * 1.5);

    float horns = min(taper(both, vec2(0.1, 0.46), vec2(0.25, 0.56), 0.05, 0.04), taper(both, vec2(0.25, 0.56), vec2(0.22, 0.8), 0.04, 0.003));
    plate(horns, 0.04, 3.5, 0.0, p);
    plate(rounded_box(p - vec2(0.01, 0.39), vec2(0.135, 0.16), 0.1), 0.12, 1.5, 0.0, p);
    vec2 visor = vec2(abs(p.x - 0.025), p.y);
    glowing(min(segment(visor, vec2(0.0, 0.385), vec2(0.085, 0.415)), segment(visor, vec2(0.0, 0.38), vec2(0.0, 0.29)) + 0.006) - 0.02, vec3(2.2, 0.45, 0.08));

    // An aura, because black armour alone is lost on dark ground.
    figure += color.rgb * (1.0 - cover) * (0.9 * fade(0.015, 0.045, outline) + 0.12 * fade(0.0, 0.1, outline));
    emit_creature(figure, cover, 0.75 * fade(-0.12, 0.1, oval(ground - vec2(0.0, -0.6), vec2(0.58, 0.2))));
}
