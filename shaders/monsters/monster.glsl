// A shader draws a monster from the side, walking towards +x, with its feet at FLOOR.
#include "monsters/parts.glsl"

const float GIANT = 42.0;  // field pixels
const vec3 SHIMMER = vec3(0.62, 0.55, 1.0);

// This pixel in the monster's own space. It flinches when struck, and in death keels over backwards.
vec2 posed() {
    vec2 p = vec2(local.x * (FACING < 0.0 ? -1.0 : 1.0), local.y - FLOOR);
    float fallen = size < GIANT ? age * (2.0 - age) : age * age;
    // A giant shudders before it falls.
    p.x += step(GIANT, size) * 0.05 * age * (zigzag(time * 7.0) - 0.25);
    p.y *= 1.0 + 0.9 * fallen * fallen + 0.05 * STRUCK;
    p.x += p.y * (0.09 * STRUCK + 0.22 * fallen);
    return vec2(p.x, p.y + FLOOR);
}

// `beat` is `heading` of its place in the gait. `stride`: how far the foot swings and lifts, and how far the knee juts.
float leg(vec2 p, vec2 hip, vec2 beat, vec3 stride, vec3 girth) {
    float lifted = max(beat.y, 0.0);
    vec2 foot = vec2(hip.x - stride.x * beat.x, FLOOR + girth.z + stride.y * lifted);
    return limb(p, hip, (hip + foot) * 0.5 + vec2(stride.z * (1.0 + lifted), 0.0), foot, girth);
}

// `shadow` is the half width of its shadow. Below a solidity of 1 it turns into a shimmer.
void emit_monster(float shadow) {
    float cover = covered(outline), slope = min(dot(tilt, tilt), 1.0);
    vec3 normal = vec3(clamp(tilt, -1.0, 1.0), sqrt(1.0 - slope));
    float sky = min(sky_light(normal), 1.0), glint = smoothstep(0.9, 0.99, sky);
    vec3 lamps = light_on(field, normal);
    vec3 light = skin * (0.1 + sky * sky * (0.35 + 0.95 * sky) + 0.4 * lamps) + radiance;
    light += (polish * glint * 0.55 + lamps * slope * slope * 0.1 * step(0.01, skin.r + skin.b)) * vec3(0.9, 0.95, 1.0);
    // Corruption glows along its underside, and a pale hairline along its back parts it from dark ground.
    float edge = smoothstep(-1.1, -0.3, outline * size);
    light += edge * (BLIGHT * 0.5 * max(-normal.y, 0.0) + vec3(0.3, 0.28, 0.3) * max(normal.y + 0.3, 0.0));
    light += (0.035 + skin * 0.75 + edge * 0.6) * max(STRUCK * STRUCK, step(0.001, age) * fade(0.0, 0.25, age));

    // Ink and a dark haze part it from bright towers and flames.
    float inked = max(covered(outline - 1.0 / size), 0.62 * fade(0.0, 3.6, outline * size) * fade(0.92, 1.0, max(abs(local.x), abs(local.y))));
    float ground = 0.55 * fade(0.45, 1.0, length((local - vec2(0.0, FLOOR)) / vec2(shadow, 0.17)));
    // It burns away from the top.
    float grain = fissures(local * 2.6 + seed) * 0.9 + 0.42 - local.y * 0.35, burnt = age * 1.5 - 0.3;
    float left = smoothstep(burnt - 0.05, burnt, grain);
    light = mix(light, BLIGHT * 2.0 + GLARE * 0.25, step(0.001, age) * fade(0.0, 0.12, grain - burnt));

    float solid = smoothstep(0.45, 1.0, color.a), wave = zigzag(local.y * 1.1 - time * 0.7 + seed * 0.37) * 2.0;
    vec3 ghost = SHIMMER * (edge * edge * (0.2 + 0.9 * wave * wave) + 0.035 * wave) + radiance * 0.12;
    emit(mix(ghost, light, solid) * cover * left, mix(0.42 * covered(outline - 0.6 / size), max(inked * left, ground * (1.0 - age)), solid));
}
