#version 330
// The Gate's wall and the towers beside the arena, painted once, as the root of their colour under white light.
// Whatever is brighter than 0.7 shines by itself.
#include "lib/fragment.glsl"
#include "lib/noise.glsl"
#include "lib/shapes.glsl"
#include "hex/patterns.glsl"
#include "bastion/arena.glsl"

const vec3 LAMPLIGHT = vec3(0.95, 0.72, 0.38);
const vec3 CRYSTAL = vec3(0.5, 0.9, 1.0);
const vec2 GATE = vec2(0.0, -44.0);

// Courses of dressed stone, lit from above.
float ashlar(vec2 p, vec2 block) {
    float course = floor(p.y / block.y);
    p.x += block.x * (0.5 * course + 0.3 * hash(vec2(course, 3.0)));
    vec2 within = (fract(p / block) - 0.5) * block;
    float joint = -rounded_box(within, block * 0.5, 2.0) + (grain(p * 2.4).b - 0.5) * 2.0;
    float lip = fade(1.0, 2.8, joint) * (within.y / block.y * 1.3 - within.x / block.x * 0.3);
    float face = 0.66 + 0.3 * hash(floor(p / block) * 7.0) + (stone(p * 1.6).a - 0.5) * 0.36;
    return mix(0.3, face + lip * 0.6, smoothstep(0.2, 1.1, joint));
}

// A ledge that stands out, and shades what is under it.
float ledge(float shade, float y, float half_height) {
    shade *= 1.0 - 0.6 * exp(min(y + half_height, 0.0) / 5.0) * step(y, 0.0);
    return mix(shade, 0.9 + 0.3 * y / half_height, inside(abs(y) - half_height));
}

// p.x runs outwards from the arena's edge.
vec4 tower(vec2 p) {
    float lower = arena.y * 0.5, middle = arena.y, upper = mix(arena.y, arena.z, 0.42), tip = upper + 62.0;
    float width = p.y < lower ? 74.0 + (lower - p.y) * 0.1 : p.y < middle + 14.0 ? 58.0 : 30.0;
    float level = p.y < (lower + middle) * 0.5 ? lower : p.y < (middle + upper) * 0.5 ? middle : upper;
    float merlons = middle + 14.0 - 9.0 * step(0.6, fract(p.x / 16.0)) * step(30.0, p.x);
    width += 5.0 * step(abs(p.y - level), 4.0) + 5.0 * step(middle, p.y) * step(p.y, middle + 14.0);
    float body = max(max(-p.x, p.x - width), p.y - (p.x > 35.0 ? merlons : upper + 4.0));
    float round_ = clamp(p.x / width, 0.0, 1.0);
    float shade = ledge(ashlar(p, vec2(19.0, 11.0)), p.y - level, 3.5) * (1.05 - 0.62 * round_ * round_ + 0.35 * fade(0.0, 2.5, p.x));
    vec3 paint = color.rgb * shade * (0.8 + 0.4 * grain(p * vec2(2.0, 0.2)).g);

    // A lancet window in each storey.
    vec2 slit = p.y < lower ? p - vec2(38.0, lower * 0.58) : p.y < middle ? p - vec2(30.0, (lower + middle) * 0.5) : p - vec2(15.0, upper - 40.0);
    float window = max(length(vec2(abs(slit.x) + 7.0, max(slit.y, 0.0))) - 11.5, -slit.y - 11.0);
    float bars = inside(min(abs(slit.x), abs(slit.y + 1.0)) - 0.5);
    paint *= mix(vec3(1.0), LAMPLIGHT * 1.6, exp(-max(window, 0.0) / 9.0) * 0.7) * (1.0 - 0.7 * inside(window - 1.6));
    paint = mix(min(paint, 0.68), LAMPLIGHT * vec3(1.0, vec2(0.9 - slit.y * 0.014)), inside(window) * (1.0 - 0.7 * bars));

    // A slate spire, whose crystal draws the lightning.
    float rise = (p.y - upper - 4.0) / (tip - upper), across = p.x - 16.0;
    float spire = max(abs(across) - 17.0 * (1.0 - rise) * (1.0 - rise * 0.7), max(-rise, rise - 1.0) * 60.0);
    vec3 slate = color.rgb * vec3(0.6, 0.72, 0.95) * ashlar(p, vec2(7.0, 6.0)) * (0.85 - across * 0.035);
    paint = mix(paint, slate, inside(spire));
    float crystal = diamond(vec2(across, p.y - tip - 8.0), vec2(4.5, 11.0));
    paint = mix(paint, CRYSTAL * (across < 0.0 ? 1.0 : 0.88), inside(crystal));
    return vec4(paint, inside(min(min(body, spire), crystal)));
}

vec4 wall(vec2 p) {
    float beyond = step(arena.x, abs(p.x)), top = beyond * 11.0 * step(0.42, fract(abs(p.x) / 26.0));
    float shade = ashlar(p + vec2(0.0, 12.0), vec2(30.0, 15.0));
    // Blind arches, out past the towers.
    vec2 bay = vec2(mod(abs(p.x) - arena.x, 104.0) - 34.0, max(p.y + 52.0, 0.0));
    float arch = length(bay) - 23.0 + 99.0 * (1.0 - beyond);
    shade *= mix(1.0 + 0.3 * inside(arch - 5.0), 0.3 + 0.3 * smoothstep(0.0, 14.0, -arch), inside(arch));
    shade = mix(ledge(shade, p.y + 6.0, 6.0), shade * 0.8, step(0.0, p.y));
    shade *= 1.0 - 0.55 * (1.0 - beyond) * inside(abs(mod(p.x + arena.x + 20.0, CELL) - 20.0) - 0.6) * step(-12.0, p.y);
    // The ring of wedges that holds the Gate.
    float radius = distance(p, GATE), wedge = fract(clock_angle(p - GATE) * 22.0);
    float ring_shade = (0.85 + (stone(p * 1.6).a - 0.5) * 0.4) * (0.4 + 0.6 * smoothstep(0.0, 0.1, min(wedge, 1.0 - wedge))) * smoothstep(30.0, 44.0, radius);
    shade = mix(shade * (1.0 - 0.6 * fade(53.0, 60.0, radius) * step(p.y, -12.0)), ring_shade, inside(radius - 53.0) * step(p.y, -12.0));
    return vec4(min(color.rgb * shade * (0.3 + 0.7 * exp(p.y / 70.0)), 0.68), inside(p.y - top));
}

void main() {
    vec4 behind = tower(vec2(abs(field.x) - arena.x, field.y)), before = wall(field);
    result = mix(vec4(min(behind.rgb, 1.0) * behind.a, behind.a), vec4(before.rgb, 1.0), before.a);
}
