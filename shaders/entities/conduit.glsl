// What the core of every Conduit is given, and the three gauges about its base.
#include "lib/fragment.glsl"
#include "lib/noise.glsl"
#include "lib/shapes.glsl"

#define DAMAGE params.x   // the upgrade levels, each 0 to 1
#define RANGE params.y
#define SPEED params.z
#define RECOIL params.w   // 1 as it fires, falling to 0
// color.a is its brightness, which upgrades and statuses raise.

uniform vec3 gauge_colors[3];

// By the root, so that the very first level shows. It breathes once a second.
float core_radius() { return 0.3 + 0.07 * sqrt(DAMAGE) - 0.03 * RECOIL + 0.008 * sin(time * TAU + seed); }

// `distance` is in core radii.
float covered(float distance) { return inside(distance * core_radius() * size); }

vec3 glow_around(float distance) { return color.rgb * exp(-max(distance, 0.0) * 4.6) * (0.16 + 0.4 * RECOIL); }

void emit_conduit(vec3 light, float cover) {
    float around = clock_angle(turned(local, -TAU / 6.0)) * 3.0;
    int gauge = clamp(int(around), 0, 2);
    float level = params[gauge], along = (fract(around) - 0.1) / 0.8;
    float off_track = (length(local) - 0.74) * size;
    float filled = step(along + 0.001, level) * step(0.0, along) * inside(abs(off_track) - 0.65);
    float bead = step(0.001, level) * step(level, 0.999) * inside(length(vec2((along - level) * 1.24 * size, off_track)) - 1.9);
    float track = max(filled, bead) * (1.0 - cover);
    // A full gauge has nothing more to say, and thirty of them would be a tangle.
    vec3 reading = gauge_colors[gauge] * (mix(0.4, 0.09, step(0.999, level)) + 0.6 * bead);
    emit(light * color.a * fade(0.9, 1.0, length(local)) + track * reading, max(cover, track * 0.6));
}
