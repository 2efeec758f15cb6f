#version 330
// The Gate's vortex and runes, over its model. params: health (0 to 1), swell (0 to 1), hurt (0 to 1),
// Overload ready (0 or 1). As health falls the stone cracks, the runes go out and the vortex gutters.
#include "lib/fragment.glsl"
#include "lib/noise.glsl"
#include "lib/shapes.glsl"

// In the model's units, of which the quad spans two each way.
const float MOUTH = 0.70;
const float RUNE_RING = 0.885;
const float RUNES = 20.0;
const vec3 GOLD = vec3(1.0, 0.6, 0.07);
const float CRACKS = 9.0;
const vec3 EMBER = vec3(2.4, 0.36, 0.04);
const vec3 TAINT = vec3(0.9, 0.05, 0.16);

// Between the arms: indigo under a cold colour, and ember under a warm one.
vec3 depths(vec3 hue) {
    hue /= max(max(hue.r, hue.b), 0.01);
    return vec3(0.13 + 0.6 * max(hue.r - hue.b, 0.0), 0.02 + 0.03 * hue.g + 0.22 * hue.r * hue.g * hue.g, 0.75 * hue.b);
}

float rune(vec2 p, float number) {
    vec2 one = fract(number * vec2(0.618, 0.427) + 0.3) - 0.5, two = fract(number * number * vec2(0.271, 0.137) + number * 0.31) - 0.5;
    float stem = one.x * 2.4;
    float strokes = max(abs(p.x - stem), abs(p.y) - 3.4);
    strokes = min(strokes, segment(p, vec2(stem, 3.0 * sign(one.y)), vec2(-2.4 * sign(one.x), two.x * 4.0)));
    return min(strokes, segment(p, vec2(-2.2, two.y * 6.0), vec2(2.2, two.x * 5.0)));
}

// The distance to the nearest crack, in the model's units. More open, and wider, as `ruin` goes from 0 to 1.
float crack(float around, float radius, float ruin) {
    float sector = floor(around * CRACKS), order = fract(sector * 0.382 + 0.05);
    float open = smoothstep(order * 0.8, order * 0.8 + 0.15, ruin - 0.005);
    float zigzag = abs(fract(radius * 3.1 + order * 7.0) - 0.5) * 0.3 + abs(fract(radius * 8.3 + order * 3.0) - 0.5) * 0.12;
    float across = abs(fract(around * CRACKS) - 0.4 - zigzag) * TAU * radius / CRACKS;
    return across - (0.045 + 0.06 * ruin) * open * (1.0 - (radius - MOUTH) / (0.75 + 0.5 * ruin)) + 0.1 * (1.0 - step(0.01, open));
}

void main() {
    float unit = size / 2.0, radius = length(local) * 2.0;
    float health = params.x, swell = params.y, hurt = params.z;
    float alive = smoothstep(0.0, 0.01, health);

    float clock = clock_angle(local);
    vec2 spiral = heading(-TAU * clock + 2.1 * log(radius + 0.1) + time * 1.1);
    float arms = cloudy(spiral * 2.1 + radius * 1.5 + 5.0, 2 + 2 * HDR);
    arms = arms * arms * arms * 4.2;
    // A warm colour burns yellow where it is brightest, as fire does, and does not pale to pink.
    float warmth = clamp(color.r - color.b, 0.0, 1.0);
    vec3 hue = mix(color.rgb, vec3(color.r, max(color.g, 0.3 * smoothstep(0.6, 1.8, arms)), 0.0), warmth);
    vec3 bright = mix(hue, TAINT, max(hurt, smoothstep(0.0, 0.25, 0.4 - health - spiral.x * (0.2 + 0.5 * spiral.y))));
    float mouth = inside((radius - MOUTH) * unit);
    vec3 light = mix(depths(color.rgb), bright, smoothstep(0.35, 1.2, arms)) * arms * (0.5 + 1.1 * smoothstep(0.3, MOUTH, radius));
    light += mix(hue * 0.5 + vec3(0.5, 0.5 - 0.15 * warmth, 0.5 - 0.42 * warmth), TAINT + 0.2, hurt) * (5.0 + 3.0 * swell) * exp(-radius * 11.5);
    light = (light + bright * exp((radius - MOUTH) * 34.0 * mouth) * 0.7) * mouth * mix(0.04, 1.0, alive);
    float ruin = 1.0 - health;
    light *= 1.0 - ruin * (0.4 + abs(fract(time * 0.9 + radius * 1.5) - 0.5));

    // The runes go out one by one as the Gate weakens.
    float around = clock * RUNES;
    vec2 in_rune = vec2((fract(around) - 0.5) * TAU * radius / RUNES, radius - RUNE_RING) * 42.0;
    float burning = mix(0.03, 1.7 + 0.5 * sin(time * 2.0 - floor(around) * 0.9) + 0.5 * swell, step(floor(around) + 0.01, health * RUNES));
    light += GOLD * burning * inside((rune(in_rune, floor(around)) - 0.5) * unit / 42.0);

    float turning = step(0.3, fract(around * 0.3 + time * 0.12));
    light += GOLD * alive * ring(radius * unit, 1.38 * unit, 0.6) * turning * 0.8;
    light += GOLD * alive * ring(radius * unit, 1.5 * unit, 1.4) * step(0.75, fract(around * 3.6)) * 0.3;
    float ripple = fract(time * 0.6);
    light += color.rgb * params.w * ring(radius * unit, mix(1.1, 1.95, ripple) * unit, 0.9) * (1.0 - ripple) * 1.6;
    light += GOLD * swell * swell * exp(-abs(radius - MOUTH - 0.03) * 26.0) * 1.6;

    float split = crack(clock, radius, ruin), stone = 1.0 - mouth;
    float gap = inside((split - 0.02) * unit) * stone, soot = stone * fade(1.0, 1.6, radius) * ruin * 0.6;
    light = light * (1.0 - gap) + EMBER * stone * inside((split + 0.018) * unit) * mix(0.1, 0.75 + 0.25 * sin(time * 3.0 + radius * 9.0), alive);
    emit(light, max(mouth, max(gap, soot)));
}
