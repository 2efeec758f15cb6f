#version 330
// Rift: a jagged tear in the world, with burning lips and stars behind it. It breathes.
#include "links/link.glsl"

// Straight runs between sharp corners, from -1 to 1.
float jagged(float along, float row) {
    float corner = floor(along), side = mod(corner, 2.0) * 2.0 - 1.0;
    return side * mix(-0.25 - 0.75 * hash(vec2(corner * 5.0, row)), 0.25 + 0.75 * hash(vec2(corner * 5.0 + 5.0, row)), along - corner);
}

void main() {
    vec2 p = on_link();
    float share = p.x / half_span(), lens = max(1.0 - share * share, 0.0);
    float y = p.y - 3.6 * jagged(p.x / 12.0, luck()) * girth(12.0);
    float breath = 0.88 + 0.16 * sin(time * 1.9 - abs(p.x) * 0.05 + luck());
    float gap = (4.9 + 1.7 * jagged(p.x / 5.5 + sign(y) * 7.3, luck() + 3.0)) * lens * breath + 4.0 * surge() * girth(12.0);
    float edge = (abs(y) - gap) * 0.8, hole = inside(edge);

    vec2 sky = field * 0.3 + time * vec2(0.9, 0.35), star = hash2(floor(sky));
    float stars = inside(length(fract(sky) - 0.3 - 0.4 * star) / 0.3 - 0.35) * step(0.78, fract(star.x * 9.0 + star.y));
    vec3 beyond = color.rgb * 0.09 * fade(0.0, 2.5, -edge) + vec3(0.75, 0.7, 1.0) * stars;

    float crawl = 0.5 + 0.5 * sin(abs(p.x) * 0.17 + time * 4.0 + sign(y));
    vec3 light = mix(color.rgb * haze(edge, 7.0) * 0.3 * girth(10.0), beyond, hole);
    light = mix(light, color.rgb * (0.9 + 0.6 * crawl) + 0.12 + 0.4 * crawl * crawl, inside(abs(edge) - 0.55));
    emit_link(light, inside(edge - 0.6));
}
