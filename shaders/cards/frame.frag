#version 330
// A card's frame, with a window for its scene. Its outline and its window tell its category, and the pattern on it
// its elements. pigment and motif: the colour and the pattern of its left and right. recipe: its shape and its rank.
#include "cards/stock.glsl"

const int TERRAIN = 0, PATH = 1, TOWER = 2, BUILDING = 3;
const int WAVES = 1, FLAMES = 2, LEAVES = 3, FACETS = 4, GRAIN = 5, BRICKS = 6;

float outline(vec2 p, int shape) {
    vec2 q = abs(p), size = HALF_CARD - 0.6;
    if (shape == TERRAIN) return max(rounded_box(p, size, 1.0), (q.x + q.y - size.x - size.y + 7.0) * 0.707);
    if (shape == PATH) return rounded_box(p, size, 10.0);
    if (shape == BUILDING) return max(rounded_box(p, size, 2.5), (q.x * 0.08 - p.y - size.y) * 0.997);
    float embrasure = rounded_box(vec2(mod(q.x, 22.0) - 11.0, p.y + size.y), vec2(4.2, 3.2), 0.6);
    return max(rounded_box(p, size, p.y < 0.0 ? 1.5 : 6.0), -embrasure);
}

float window(vec2 p, int shape) {
    vec2 q = vec2(abs(p.x), p.y + 21.5);
    float box = rounded_box(q, vec2(44.5, 28.5), 1.5);
    if (shape == TERRAIN) return max(box, (q.x + abs(q.y) * 0.42 - 46.5) * 0.92);
    if (shape == PATH) return rounded_box(q, vec2(44.5, 28.5), 19.0);
    if (shape == BUILDING) return max(box, (q.x * 0.42 - q.y - 36.0) * 0.92);
    return max(box, (q.x * 0.36 + q.y - 33.0) * 0.94);
}

float pattern(vec2 p, int kind) {
    if (kind == WAVES) return smoothstep(0.2, 0.9, sin(p.y * 1.3 + 2.2 * abs(sin(p.x * 0.35))));
    if (kind == FLAMES) return fract(p.y * 0.11 - abs(fract(p.x * 0.11 + 0.12 * sin(p.y * 0.5)) - 0.5) * 1.7);
    if (kind == LEAVES) {
        vec2 q = fract(mat2(0.1, 0.1, -0.1, 0.1) * p * 1.3);
        return wane(0.82, 0.92, max(length(q - vec2(1.0, 0.0)), length(q - vec2(0.0, 1.0)))) * smoothstep(0.0, 0.08, abs(q.x - q.y));
    }
    if (kind == FACETS) {
        vec2 q = mat2(0.15, 0.0, 0.08, 0.16) * p;
        return hash(floor(q) + step(fract(q.x), fract(q.y)) * 0.37);
    }
    if (kind == GRAIN) return noise(vec2(p.x * 1.1 + 2.0 * noise(p * 0.08), p.y * 0.07));
    if (kind == BRICKS) {
        vec2 q = vec2(p.x / 9.0 + 0.5 * floor(p.y / 4.5), p.y / 4.5);
        return smoothstep(0.0, 0.1, fract(q.x)) * smoothstep(0.0, 0.2, fract(q.y)) * (0.5 + 0.5 * hash(floor(q)));
    }
    return veins(p * 0.09, 0.07);
}

void main() {
    vec2 p = card_point();
    int shape = int(recipe.x + 0.5);
    float rank = recipe.y, edge = outline(p, shape), opening = window(p, shape);
    vec3 dye = mix(pigment.rgb, motif.rgb, smoothstep(-14.0, 14.0, p.x));
    vec3 metal = mix(mix(dye, vec3(0.85), 0.18), GILT, step(2.5, rank)) * (0.92 - p.y * 0.0026);
    float relief = pattern(p, int((p.x < 0.0 ? pigment.a : motif.a) + 0.5));
    vec4 color = vec4(dye * (0.3 + 0.2 * relief + 0.07 * cloudy(p * 0.4, 2)) * (1.0 - p.y * 0.003), 1.0);

    // Both plates are dark whatever the dye, so that text on them can always be read.
    float name = rounded_box(p - vec2(0.0, -58.2), vec2(46.0, 6.3), 2.5);
    float words = rounded_box(p - vec2(0.0, 38.5), vec2(46.0, 27.5), shape == PATH ? 7.0 : 3.5);
    if (shape == TERRAIN) words = max(words, (abs(p.x) + p.y - 107.0) * 0.707);
    float plate = min(name, words);
    vec3 slate = (vec3(0.05, 0.055, 0.105) + dye * (0.06 + 0.016 * relief)) * (0.7 + 0.3 * smoothstep(0.0, 5.0, -plate));
    color = mix(color, vec4(slate, 1.0), within(plate));
    color = moulding(color, plate, 0.3, metal * 0.62);

    color = mix(color, vec4(0.0, 0.0, 0.0, 0.5 * wane(0.0, 4.0, -opening)), within(opening));
    color = moulding(color, opening, 0.9, metal);
    color = moulding(color, edge + 1.3, rank > 1.5 ? 1.05 : 0.8, metal);
    // Studs mark a Focus or a Mastery.
    if (rank > 1.5) {
        float stud = diamond(vec2(abs(p.x) - 44.0, p.y - 6.0), vec2(2.2, 2.8));
        color = moulding(mix(color, vec4(dye * 1.1 + 0.1, 1.0), within(stud)), stud, 0.4, metal);
    }
    result = color * within(edge);
}
