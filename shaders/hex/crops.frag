#version 330
// Fields in rows, parted by a track. Each hex ploughs its own way.
#include "hex/paint.glsl"

const vec3 UNRIPE = vec3(0.5, 0.86, 0.6);

void main() {
    vec2 p = local * size;
    vec4 noise = grain(field * vec2(6.5, 1.9));
    vec2 plot = turned(p, floor(seed) * TAU / 6.0) + (noise.rg - 0.5) * 1.6;
    float track = plot.x - (fract(seed * 3.7) - 0.5) * 18.0 + 2.0 * sin(plot.y * 0.09 + seed);
    float side = step(0.0, track), luck = fract(seed * 7.3 + side * 0.47);
    float across = mix(plot.y, track, side) / 3.8;
    // Rows too fine for the screen melt into one.
    float row = mix(abs(fract(across) - 0.5) * 2.0, 0.6, smoothstep(1.0, 2.4, pixel));
    vec3 crop = color.rgb * mix(vec3(1.0), UNRIPE, smoothstep(0.55, 0.8, luck)) * (0.5 + 0.4 * fract(luck * 5.0));
    crop *= (0.42 + 0.6 * smoothstep(0.0, 0.6, row + (noise.a - 0.5) * 0.8)) * (0.5 + 0.9 * noise.a);
    float edge = max(hex_radius(p - vec2(0.0, 0.9)) - APOTHEM + 4.6, 1.1 - abs(track)) + (noise.a - 0.5) * 2.6;
    float grown = spread(p, noise.b + 0.5);
    paint(crop, inside(edge) * grown, 0.45 * fade(0.0, 1.6, edge) * grown);
}
