#version 330
// What is set into a piece, or hangs over the field as a badge. params are as in bastion/stone.vert.
// kind: as `Fitting` in stormgate/screens/bastion/field/fittings.py. seed: an icon's place in its atlas, or a count.
#include "lib/fragment.glsl"
#include "lib/shapes.glsl"

uniform sampler2D icon_atlas;
uniform vec2 icon_size;  // as shares of the atlas

flat in float petrified;
flat in int kind;

const int HEART = 0, BADGE = 1, PIPS = 2, BARREL = 3, MUZZLE = 4;
const vec3 GOLD = vec3(1.0, 0.62, 0.12);
const vec3 HEALTHY = vec3(0.5, 1.0, 0.55), FAILING = vec3(1.3, 0.3, 0.18);

float icon(vec2 p, float half_size) {
    vec2 uv = clamp(p * vec2(0.5, -0.5) / half_size + 0.5, 0.02, 0.98);
    float depth = textureLod(icon_atlas, (vec2(mod(seed, 64.0), floor(seed / 64.0)) + uv) * icon_size, 0.0).r - 0.5;
    return inside(max(-depth * half_size, max(abs(p.x), abs(p.y)) - half_size));
}

void main() {
    vec2 p = local * size;
    float radius = length(p), health = params.x, power = params.y, surge = params.w, around = clock_angle(p);
    vec3 hue = mix(vec3(0.15 + 0.42 * petrified), color.rgb * (1.15 + surge) + 0.05, power);
    vec3 metal = mix(vec3(0.3), color.rgb, 0.35 * power) * (0.3 + 0.7 * max(power, petrified));
    float edge = radius - size + 1.5, sheen = 0.55 + 0.45 * (p.y - p.x * 0.6) / max(radius, 1.0);
    vec3 socket = hue * 0.035 + metal * sheen * inside(-edge - 1.3), light = socket;

    if (kind == HEART) {
        // Its rim becomes a gauge once the piece is hurt.
        float gauge = inside(-edge - 2.8) * step(health, 0.995);
        vec3 left = mix(FAILING, HEALTHY, smoothstep(0.25, 0.7, health)) * mix(0.01, 1.0, step(around + 1e-3, health));
        light = mix(socket, left, gauge);
    }
    if (kind <= BADGE) light = mix(light, hue, icon(p, size * (kind == HEART ? 0.64 : 0.66)));
    if (kind == PIPS) {
        float off = (fract(around * seed + 0.5) - 0.5) * TAU / seed, spread = size * (0.26 + 0.035 * min(seed, 7.0));
        vec2 pip = heading(off) * radius - vec2(spread, 0.0);
        light = mix(socket * 0.6, GOLD * (0.15 + 1.2 * power), inside(diamond(pip, vec2(0.32, 0.27 - 0.012 * seed) * size)));
    }
    if (kind == BARREL) {
        p.x += surge * 3.5;
        edge = max(abs(p.y) - 4.6 + max(p.x - 15.0, 0.0) * 0.55, max(-p.x, p.x - size + 1.0));
        light = mix(metal * (0.12 + 0.75 * inside(-edge - 1.1)), hue * 1.3 + 0.1 * power, inside(edge + 2.5));
    }
    if (kind == MUZZLE) light = socket + (hue * 1.2 + 0.7 * power * fade(0.0, size * 0.3, radius)) * inside(radius - size * (0.42 + 0.12 * surge));
    emit(light * inside(edge) * color.a, inside(edge - 1.1) * color.a * 0.94);
}
