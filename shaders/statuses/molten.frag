#version 330
// In a Magma pool: lava that clings about a creature's feet, and bubbles.
#include "lib/fragment.glsl"
#include "lib/shapes.glsl"
#include "links/fire.glsl"

void main() {
    vec2 p = local + vec2(0.0, 0.42);
    float lava = oval(p + vec2(0.0, 0.03 * sin(p.x * 13.0 + time * 3.0)), vec2(0.86, 0.3));
    float rise = fract(time * 0.9 + seed * 0.37 + step(0.0, p.x) * 0.5);
    lava = melt(lava, length(vec2(abs(p.x) - 0.74, p.y - rise * 0.75)) - 0.11 * (1.0 - rise * rise), 0.12) * size;
    emit(fire(color.rgb, 0.45 - lava * 0.25) * inside(lava), inside(lava - 0.8));
}
