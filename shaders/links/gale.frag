#version 330
// Gale: three streams of wind that twist about one another, with gusts racing along each.
#include "links/link.glsl"

const float TWIST = 0.115;  // radians in a field pixel

void main() {
    vec2 p = on_link();
    float swing = 8.0 * girth(20.0) * (1.0 + 0.55 * surge());
    vec3 light = color.rgb * haze(abs(p.y), 12.0) * 0.09;
    float cover = 0.0;
    for (float stream = 0.0; stream < 3.0; stream++) {
        float turn = p.x * TWIST - time * 3.4 + stream * TAU / 3.0 + luck();
        // The near side of the twist is the brighter.
        float near = 0.5 + 0.5 * cos(turn), slant = swing * TWIST * cos(turn);
        float gust = fract(p.x / 64.0 - time * 1.15 + stream * 0.37);
        gust *= gust * fade(0.86, 1.0, gust);
        float off = abs(p.y - swing * sin(turn)) * inversesqrt(1.0 + slant * slant);
        float line = inside(off - 0.25 - 0.6 * near - 1.3 * gust);
        light = mix(light, color.rgb * (0.3 + 0.65 * near + 0.8 * gust) + (0.12 + 0.7 * gust) * near, line);
        light += color.rgb * fade(0.0, 4.0, off) * 0.05 * (near + gust);
        cover = max(cover, line);
    }
    emit_link(light, cover);
}
