#version 330
// The ground where a pound fell: it splits into a web of slabs, whose joints glow and cool.
#include "lib/fragment.glsl"

float luck_of(float index) { return fract(index * (index * 0.271 + 0.618) + seed); }

// Straight runs with sharp corners, -0.5 to 0.5.
float jagged(float x, float luck) {
    vec2 corner = floor(x) + vec2(0.0, 1.0), ends = fract(corner * (corner * 0.37 + luck * 7.3) + luck * 3.1);
    return mix(ends.x, ends.y, fract(x)) - 0.5;
}

// How far inside the nearest of that many rays this is, in field pixels.
float rays(float radius, float turn, float count, float from, float reach, float width) {
    float luck = luck_of(floor(turn)), end = reach * mix(0.68, 1.0, luck);
    float aside = (fract(turn) - 0.5) * TAU / count * radius * size + jagged(radius * size * 0.17, luck) * 9.0 * min(radius, 0.6);
    return min(width * (1.0 - radius / end) + 0.3 * step(radius, end), (radius - from) * size) - abs(aside);
}

void main() {
    float radius = length(local), count = floor(5.0 + size * 0.06), turn = fract(clock_angle(local) + seed * 0.1) * count;
    float depth = rays(radius, turn, count, 0.0, 1.0, 1.3 + size * 0.01);
#if HDR
    depth = max(depth, rays(radius, mod(turn + 0.5, count), count, 0.42, 0.8, 1.1));
#endif
    // From each ray to the next runs a straight joint, and now and then a second.
    float slab = luck_of(floor(mod(turn + 0.5, count)) + 9.0), slant = (fract(turn + 0.5) - 0.5) * TAU / count;
    float outward = radius * (1.0 - 0.5 * slant * slant + slant * (slab - 0.5)), lip = (outward - 0.34 - 0.1 * slab) * size;
    depth = max(depth, max(0.75 - abs(lip), 0.5 - abs(lip - size * 0.2) - 9.0 * step(0.55, fract(slab * 7.0))));

    // It cools through red, since dim orange is mud.
    float left = 1.0 - age, heat = left * left * left * (1.2 - radius), shown = fade(0.45, 1.0, age) * fade(0.94, 1.0, radius);
    shown *= step(radius, 0.4 + age * 14.0);
    vec3 fire = color.rgb * vec3(heat, heat * heat, heat * heat);
    float dark = max(inside(-depth - 0.7) * 0.92, 0.5 * inside(lip)), seep = max(1.0 + min(depth, 0.0) * 0.2, 0.0);
    emit(fire * (inside(-depth) + 0.09 * seep * seep) * shown, dark * shown);
}
