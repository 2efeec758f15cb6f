// What the core of every Conduit is given, and the three gauges on the step of its plinth.
#include "lib/fragment.glsl"
#include "lib/noise.glsl"
#include "lib/shapes.glsl"

#define DAMAGE params.x   // the upgrade levels, each 0 to 1
#define RANGE params.y
#define SPEED params.z
#define RECOIL params.w   // 1 as it fires, falling to 0
// color.a is its brightness, which upgrades and statuses raise.

uniform vec3 gauge_colors[3];

// Where the plinth's rim lies in the quad.
const vec2 RIM_CENTRE = vec2(0.0, -0.4);
const vec2 RIM_RADII = vec2(0.68, 0.5);
const vec3 MASTERED = vec3(0.62, 0.36, 0.06);

// By the root, so that the very first level shows. It breathes once a second.
float core_radius() { return 0.34 + 0.06 * sqrt(DAMAGE) - 0.04 * RECOIL + 0.02 * abs(fract(time + seed * 0.37) - 0.5); }

// `distance` is in core radii.
float covered(float distance) { return inside(distance * core_radius() * size); }

vec3 glow_around(float distance) {
    float near = clamp(1.0 - distance * 0.9, 0.0, 1.0);
    return color.rgb * near * near * near * (0.14 + 0.5 * RECOIL);
}

void emit_conduit(vec3 light, float cover) {
    vec2 p = (local - RIM_CENTRE) / RIM_RADII;
    // 0 to 3 round the front, from the left.
    float around = (p.x / (abs(p.x) + abs(p.y) + 1e-4) + 1.0) * 1.5;
    bool first = around < 1.0, last = around > 2.0;
    float level = first ? DAMAGE : last ? SPEED : RANGE, along = (fract(around) - 0.07) / 0.86;
    float off_rim = abs(length(p) - 1.0) * size * 0.55, full = step(0.999, level);
    float slot = step(0.001, level) * step(p.y, 0.0) * inside((abs(along - 0.5) - 0.5) * size * 0.6);
    // By the root again. A full gauge has nothing more to say, and turns to a thin gold trim.
    float filled = slot * inside((along - sqrt(level)) * size * 0.6) * inside(off_rim - 1.4 + 0.7 * full);
    vec3 reading = mix((first ? gauge_colors[0] : last ? gauge_colors[2] : gauge_colors[1]) * 0.9, MASTERED, full);
    emit(light * color.a + filled * reading, max(cover, 0.85 * slot * inside(off_rim - 2.0 + 1.2 * full)));
}
