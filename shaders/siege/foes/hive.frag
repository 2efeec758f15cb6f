#version 330
// The Hive: a hanging nest of glowing combs on six legs, with its brood wheeling about it.
#include "siege/foes/foe.glsl"

void main() {
    vec2 p = posed(), m = mirrored(p);
    for (float each = 0.0; each < 3.0; each++) {
        float flex = 0.05 * sin(time * 2.4 + each * 2.0 + sign(p.x)), high = 0.24 - each * 0.24;
        vec2 knee = vec2(0.74 - each * 0.05, high + 0.26 - each * 0.1 + flex);
        part(limb(m, vec2(0.3, high), knee, knee + vec2(0.14 - each * 0.17, -0.42 + flex), vec3(0.06, 0.04, 0.0)), IRON * 0.9, 0.05, 0.7);
    }
    part(taper(p, vec2(0.0, -0.5), vec2(0.0, -0.88), 0.1, 0.0), BONE * 0.7, 0.08, 0.5);
    part(min(taper(m, vec2(0.0, 0.5), vec2(0.0, 0.9), 0.09, 0.0), taper(m, vec2(0.16, 0.5), vec2(0.3, 0.8), 0.07, 0.0)), BONE * 0.6, 0.06, 0.4);
    for (float tier = -2.0; tier < 3.0; tier++) {
        float girth = 0.57 - 0.062 * tier * tier + 0.015 * sin(time * 2.5 + tier);
        part(oval(p - vec2(0.0, tier * 0.22 + p.x * p.x * 0.25), vec2(girth, 0.2)), HIDE, 0.15, 0.7);
    }
    vec2 grid = p * 6.5, period = vec2(1.732, 1.0);
    vec2 one = mod(grid, period) - period * 0.5, other = mod(grid + period * 0.5, period) - period * 0.5;
    vec2 cell = dot(one, one) < dot(other, other) ? one : other, middle = (grid - cell) / 6.5;
    float luck = hash(floor(middle * 40.0 + 0.5)), open = step(length(middle / vec2(0.45, 0.52)), 1.0) * step(0.3 - 0.3 * WOUNDS, luck);
    float comb = hexagon(cell, 0.36) / 6.5;
    float lit = covered(comb) * open;
    skin *= 1.0 - covered(comb - 0.012) * open;
    radiance += color.rgb * lit * (0.1 + 0.9 * zigzag(time * 0.4 + luck * 5.0)) * (0.4 - comb * 14.0);
    part(length(p + vec2(0.0, 0.02)) - 0.2, IRON * 0.7, 0.08, 0.8);
    stare(p + vec2(0.0, 0.02), 0.14);
    for (float each = 0.0; each < 5.0; each++) {
        float mote = distance(p, heading(time * (1.1 + 0.17 * each) + each * 1.9) * vec2(0.84, 0.62 + 0.05 * each)) - 0.035;
        kindle(mote, BLIGHT + color.rgb * fade(-0.03, -0.01, mote));
        outline = min(outline, mote);
    }
    emit_foe(p, 1.0);
}
