#version 330
// A ring of standing stones, each with a rune that still burns.
#include "landmarks/landmark.glsl"

const float STONES = 7.0;

// From the back of the ring to its front.
vec2 foot(float number) {
    float side = mod(number, 2.0) * 2.0 - 1.0, turn = side * ceil(number / 2.0) * TAU / STONES + 0.14;
    return vec2(sin(turn), cos(turn) * 0.62 - 0.22) * size * 0.58;
}

float tall(float number) { return size * (0.3 + 0.22 * hash(vec2(number * 9.0, seed))); }

void main() {
    vec2 p = local * size;
    float rough = roughness(), circle = length((local + vec2(0.0, 0.13)) / vec2(1.0, 0.62));
    lay(0.85 * fade(0.55, 0.85, circle + (rough - 0.5) * 0.4), 5.0 + rough * 2.0, 0.3 + 0.3 * rough, 0.9);
    lay(inside((circle - 0.3) * size), 7.0, 0.6 + 0.6 * rough, 0.0);
    lay(max(ring(circle * size, 0.22 * size, 0.7), inside((circle - 0.06) * size)), 6.5, -0.7, 0.0);
    for (float number = 0.0; number < STONES; number++) cast_shadow(p - foot(number), size * 0.08, tall(number) * 0.8);
    for (float number = 0.0; number < STONES; number++) {
        vec2 luck = hash2(vec2(number * 5.0, seed + 3.0)) - 0.5, q = turned(p - foot(number), luck.x * 0.3);
        float height = tall(number), half_width = size * 0.1 * (1.05 - 0.35 * q.y / height) + (rough - 0.5) * 2.2;
        float shape = max(abs(q.x) - half_width, max(abs(q.x) * 0.3 - q.y - 2.0, q.y - height + abs(q.x - luck.y * 7.0) * 0.7));
        float face = mix(1.9, 0.35, smoothstep(-0.5, 0.5, q.x - half_width * 0.3)) * (0.45 + 0.8 * q.y / height);
        lay(inside(shape - 0.9), 7.0, 0.04, 0.0);
        lay(inside(shape), 8.0 + rough * 2.0, face * (0.5 + rough), fade(0.0, 0.4, q.y / height) * 0.8);
        vec2 r = q - vec2(-1.5, height * 0.5);
        float rune = min(segment(r, vec2(0.0, -5.0), vec2(0.0, 5.0)), segment(r, vec2(-2.2, luck.x * 8.0), vec2(2.2, luck.y * 8.0)));
        lay(inside(rune - 0.65), 8.5, -1.0, 0.0);
    }
    result = relief;
}
