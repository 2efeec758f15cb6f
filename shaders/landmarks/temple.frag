#version 330
// What is left of a temple: a stepped floor, a broken wall with an arch, and the stumps of its columns.
#include "landmarks/landmark.glsl"

void main() {
    vec2 p = local * size;
    float rough = roughness(), decay = noise(p / 19.0 + seed);
    for (float tread = 0.0; tread < 3.0; tread++) {
        vec2 q = p - vec2(0.0, tread * 2.5 - 0.22 * size);
        float edge = rounded_box(q, vec2(0.8, 0.46) * size - tread * 4.5, 1.0) + smoothstep(0.5, 0.9, decay) * 16.0;
        vec2 tile = q / vec2(15.0, 10.0);
        tile.x += 0.5 * floor(tile.y);
        float luck = hash(floor(tile) * 7.0 + seed), joint = step(0.09, fract(tile.x)) * step(0.13, fract(tile.y));
        lay(0.85 * fade(-1.0, 3.5, edge), 5.0, 0.05, 0.0);
        lay(inside(edge + 1.0), 6.0 + tread + rough * 1.5, (0.3 + 0.7 * joint) * (0.35 + 0.3 * luck) * (0.6 + rough), step(0.8, luck) * 0.8);
    }

    vec2 wall = p - vec2(0.0, 0.1 * size), brick = wall / vec2(11.0, 6.0);
    brick.x += 0.5 * floor(brick.y);
    float middle = (floor(brick.x) + 0.5 - 0.5 * floor(brick.y)) * 11.0 / size, luck = hash(floor(brick) * 3.0 + seed);
    float top = size * (0.72 - 0.85 * abs(middle + 0.14) - 0.16 * hash(vec2(floor(middle * 7.0), seed)));
    float arch = segment(wall, vec2(-0.14, -0.1) * size, vec2(-0.14, 0.27) * size) - 0.13 * size;
    float stands = step(0.0, wall.y) * step(abs(middle), 0.66) * step(floor(brick.y) * 6.0, top) * inside(-arch);
    lay(0.75 * step(wall.y, 0.0) * fade(0.0, 0.26 * size, -wall.y) * fade(0.55, 0.7, abs(local.x)) * smoothstep(-3.0, 3.0, arch), 8.0, 0.03, 0.0);
    float mortar = step(0.1, fract(brick.x)) * step(0.17, fract(brick.y)), coping = step(top, wall.y - 2.5) + step(arch, 3.5);
    lay(stands, 10.0 + mortar * 0.6, (0.25 + 0.75 * mortar) * (0.55 + 0.6 * luck + wall.y / size + coping) * (0.6 + rough), fade(0.0, 14.0, wall.y) * decay);

    for (float number = 0.0; number < 4.0; number++) {
        vec2 q = p - vec2(0.57 - number * 0.38, -0.45) * size;
        float tall = size * (0.1 + 0.42 * hash(vec2(number * 11.0, seed + 1.0)));
        cast_shadow(q, 5.0, tall * 0.8);
        column(q, size * 0.07, tall, rough);
    }
    result = relief;
}
