#version 330
// Towers of cloud over far hills, painted once. It writes no colour, but how much of each light a point takes:
// r: the storm's and the lamps'. g: the silver lining. b: the horizon's. a: how near the wheeling roof of cloud is.
// params.x: how far the sun is eclipsed, 0 or 1.
#include "lib/fragment.glsl"
#include "lib/noise.glsl"
#include "lib/shapes.glsl"
#include "hex/patterns.glsl"
#include "bastion/arena.glsl"

const vec2 SUN = SUN_FROM_RIFT + vec2(0.0, 630.0);
const float SUN_RADIUS = 44.0;

vec3 open_sky(vec2 p) {
    vec2 off = p - SUN;
    float radius = length(off), beyond = max(radius - SUN_RADIUS, 0.0);
    float streaks = grain(p * vec2(0.12, 1.1) + 40.0).g, rays = grain(off / max(radius, 1.0) * 26.0 + 90.0).b;
    float glow = 0.26 + 0.74 * exp(-abs(p.y - 170.0) / 150.0) * (0.55 + 0.45 * exp(-abs(p.x) / 380.0));
    vec3 sky = vec3(0.1 + 0.14 * smoothstep(0.45, 0.7, streaks), 0.0, glow);
    vec3 veiled = sky + vec3(0.0, 0.3, 0.25) * exp(-radius / 75.0) * (0.5 + streaks);
    float corona = 0.75 * exp(-beyond / 3.0) + (0.1 + rays) * 0.62 * exp(-beyond / (10.0 + 50.0 * rays));
    float stars = step(0.9975, hash(floor(p / 1.3))) * smoothstep(300.0, 460.0, p.y) * 0.4;
    vec3 eclipsed = mix(sky * 0.8 + vec3(0.0, corona + stars, corona * 0.5), vec3(0.14, 0.0, 0.08), inside(radius - SUN_RADIUS));
    return mix(veiled, eclipsed, params.x);
}

// Lays a bank over what is behind it. `edge` is the distance to its outline, before the billows.
void bank(inout vec3 paint, vec2 p, float edge, float nearness, float side) {
    float scale = mix(1.5, 0.62, nearness);
    vec2 texel = vec2(p.x * side, p.y * 1.12) * scale + nearness * 731.0 + seed * 37.0;
    vec4 cloud = billow(texel);
    float depth = (cloud.r - 0.5) * 52.0 / scale - edge;
    float lit = smoothstep(0.15, 0.9, cloud.g), crown = exp(-max(depth, 0.0) / (40.0 + 70.0 * nearness));
    float lining = exp(-max(depth, 0.0) * scale / 7.0) * 0.55 + lit * lit * lit * crown * 0.5;
    vec3 own = vec3((0.13 + 0.62 * lit) * (0.42 + 0.58 * crown), lining * exp(-distance(p, SUN) / 520.0), mix(0.42, 0.04, nearness));
    // Its foot is lost in rain.
    float rain = fade(110.0, 300.0, p.y + (cloud.b - 0.5) * 120.0);
    own = mix(own, vec3(0.14, 0.0, mix(0.8, 0.3, nearness) * (0.8 + 0.4 * grain(vec2(p.x - p.y * 0.28, p.y * 0.04) * 0.8).b)), rain);
    paint = mix(paint, own, smoothstep(-1.5, 2.5, depth) * (1.0 - 0.75 * rain));
}

float tower(vec2 p, float x, float top, float girth) {
    float stem = taper(p, vec2(x, 60.0), vec2(x * 1.12, top - girth * 0.6), girth * 1.35, girth * 0.6);
    return melt(stem, oval(p - vec2(x * 0.86, top * 0.58), vec2(girth * 1.1, girth * 0.62)), 20.0);
}

void ridge(inout vec3 paint, vec2 p, float height, float nearness) {
    float along = p.x / mix(95.0, 190.0, nearness) + nearness * 53.0 + seed;
    float peaks = 1.0 - abs(2.0 * noise(vec2(along, 0.5)) - 1.0) + 0.5 * cloudy(vec2(along * 3.1, 3.5), 4);
    float depth = height * (0.5 + 0.4 * peaks) * (0.72 + 0.5 * smoothstep(40.0, 520.0, abs(p.x))) - p.y;
    float crags = stone(vec2(p.x + depth * 0.5, p.y * 0.55) * 0.7 + nearness * 200.0).a;
    float mist = smoothstep(0.0, 80.0, depth + (grain(p * vec2(0.2, 1.0)).r - 0.5) * 60.0);
    vec3 own = vec3(0.05 + 0.2 * crags * (1.0 - mist), 0.16 * exp(-max(depth, 0.0) / 1.6), mix(0.5, 0.03, nearness) + 0.3 * mist * (1.2 - nearness));
    // The windows of those whom the Gate shelters.
    own.g += step(0.95, hash(floor(p / 1.6))) * fade(3.0, 7.0, abs(depth - 22.0)) * smoothstep(0.7, 0.85, noise(p / 40.0)) * nearness * 0.8;
    paint = mix(paint, own, inside(-depth));
}

void main() {
    vec2 off = from_rift(field), p = off + vec2(0.0, 630.0);
    float side = p.x < 0.0 ? -1.0 : 1.0;
    // Far out, the same towers come round again.
    vec2 q = vec2(side * (900.0 - abs(900.0 - mod(abs(p.x), 1800.0))), p.y);
    vec3 paint = open_sky(p);
    bank(paint, p, melt(p.y - 262.0 - 0.1 * abs(q.x), min(tower(q, -95.0, 385.0, 52.0), tower(q, 160.0, 372.0, 46.0)), 30.0), 0.0, 1.0);
    bank(paint, p, min(tower(q, -232.0, 520.0, 84.0), tower(q, 262.0, 480.0, 80.0)), 0.4, side);
    bank(paint, p, min(tower(q, -400.0, 590.0, 110.0), tower(q, 440.0, 610.0, 118.0)), 0.7, side);
    bank(paint, p, min(tower(q, -660.0, 470.0, 140.0), tower(q, 690.0, 430.0, 135.0)), 1.0, side);
    ridge(paint, p, 215.0, 0.0);
    ridge(paint, p, 140.0, 0.5);
    ridge(paint, p, 72.0, 1.0);
    float roof = max(1.0 - length(off * vec2(0.42, 1.0)) / 330.0, 0.5 + (off.y + 50.0) / 300.0);
    result = vec4(paint, roof);
}
