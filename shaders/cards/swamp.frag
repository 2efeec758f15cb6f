#version 330
// Dead trees in still water under the moon, with wisps among the reeds.
#include "cards/scene.glsl"

const float SHORE = -0.1;

// Its foot is at the origin and it is 1 high.
float dead_tree(vec2 p) {
    p += (vec2(noise(p * 6.0), noise(p * 6.0 + 9.0)) - 0.5) * 0.07;
    float wood = melt(taper(p, vec2(0.0), vec2(0.06, 0.55), 0.075, 0.04), taper(p, vec2(-0.15, -0.02), vec2(0.15, -0.02), 0.02, 0.02), 0.14);
    wood = min(wood, taper(p, vec2(0.06, 0.55), vec2(-0.08, 1.0), 0.038, 0.004));
    wood = min(wood, taper(p, vec2(0.05, 0.5), vec2(0.5, 0.8), 0.032, 0.005));
    wood = min(wood, taper(p, vec2(0.26, 0.64), vec2(0.3, 0.95), 0.016, 0.003));
    wood = min(wood, taper(p, vec2(0.03, 0.38), vec2(-0.36, 0.66), 0.028, 0.004));
    wood = min(wood, taper(p, vec2(-0.19, 0.54), vec2(-0.2, 0.8), 0.013, 0.003));
    float bough = p.x > 0.05 ? 0.467 + p.x * 0.667 : 0.4 - p.x * 0.72, hanging = bough - p.y;
    float moss = max(max(-hanging, hanging - 0.26 * pow(noise(vec2(p.x * 42.0, 1.0)), 2.5)), abs(p.x - 0.07) - 0.37);
    return min(wood, moss);
}

vec3 above_water(vec2 p) {
    vec3 mist = mood(rgb(0x8fbf9a));
    vec3 color = sky(p, rgb(0x2a1a4e), rgb(0x7fae8c), rgb(0xd8ffc0), vec2(0.2, 0.3), 0.5);
    color = mix(color, mix(mist, rgb(0x35305a), 0.6), within(p.y - 0.02 - 0.09 * hills(p.x * 5.0, 1.0)));
    color = mix(color, rgb(0x2e3350), within(dead_tree((p - vec2(-0.1, SHORE)) / 0.34) * 0.34));
    color = mix(color, rgb(0x242442), within(dead_tree((p - vec2(0.66, SHORE)) / vec2(-0.55, 0.55)) * 0.55));
    return mix(color, mist, 0.55 * wane(SHORE, SHORE + 0.17, p.y));
}

void main() {
    vec2 p = scene_point();
    float depth = max(SHORE - p.y, 0.0), ripple = noise(vec2(p.x * 3.0, 9.0 / (depth + 0.2))) - 0.5;
    vec3 color = above_water(vec2(p.x + ripple * depth * 0.3, SHORE + abs(p.y - SHORE)));
    color = mix(color, rgb(0x0f2a26), step(p.y, SHORE) * (0.25 + depth * 0.8));
    float weed = cloudy(vec2(p.x, 1.3) / (depth + 0.25) * 2.0 + SEED, 3);
    color = mix(color, mix(rgb(0x1c3a24), rgb(0x6a9a3c), smoothstep(0.58, 0.8, weed)), smoothstep(0.57, 0.59, weed) * smoothstep(0.02, 0.08, depth));
    color = mix(color, rgb(0x0f1a1c), within(oval(p - vec2(-0.64, -0.42), vec2(0.42, 0.07))));
    vec2 q = p - vec2(-0.62, -0.38);
    color = mix(color, mix(rgb(0x100e20), rgb(0x53705e), smoothstep(-0.012, 0.004, dead_tree(q + vec2(0.014, 0.004)))), within(dead_tree(q)));
    color = mix(color, rgb(0x0a1816), blades(p, -0.66, 0.14 + 0.42 * smoothstep(0.2, 0.9, p.x), 0.04));
    color += rgb(0xb8ff7a) * motes(p, 0.3) * wane(0.05, 0.2, p.y);
    result = varnished(color, p, rgb(0x38482e));
}
