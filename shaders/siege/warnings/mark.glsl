// What the mark on a threatened cell is given.
#include "lib/fragment.glsl"
#include "lib/shapes.glsl"
#include "monsters/patterns.glsl"

#define ELAPSED params.x   // 0 when it is first shown, 1 as the blow lands
#define OCCUPIED params.y  // 1 if a piece stands where it will land

const vec3 WHITE_HOT = vec3(1.5, 1.35, 1.1);

// From the cell's middle. Its edges are at -20 and 20.
vec2 on_cell() { return local * 20.0; }

float within(float distance) { return inside(distance * size / 20.0); }

// A ring that runs down clockwise, in `x`, and its track, in `y`.
vec2 countdown(float radius, float half_width) {
    vec2 p = on_cell();
    float track = within(abs(length(p) - radius) - half_width);
    return vec2(track * within((ELAPSED - clock_angle(p)) * TAU * radius), track);
}
