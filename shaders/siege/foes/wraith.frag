#version 330
// A Wraith: a skull in a pale shroud that streams upwards, reaching down with both claws.
#include "siege/foes/foe.glsl"

void main() {
    vec2 p = posed(), q = p;
    q.x += 0.13 * smoothstep(-0.2, 0.8, p.y) * sin(p.y * 5.0 - time * 4.5 + seed);
    vec2 m = mirrored(q);
    float tatters = min(taper(q, vec2(0.0), vec2(0.0, 0.93), 0.26, 0.0), taper(m, vec2(0.2, 0.0), vec2(0.4, 0.74), 0.19, 0.0));
    float reach = 0.06 * sin(time * 3.0 + seed + sign(p.x));
    float arms = limb(m, vec2(0.26, -0.02), vec2(0.6, -0.2 + reach), vec2(0.46, -0.72 + reach), vec3(0.12, 0.075, 0.0));
    float shroud = melt(melt(oval(q + vec2(0.0, 0.12), vec2(0.37, 0.42)), tatters, 0.08), arms, 0.06);
    part(shroud, vec3(0.22, 0.17, 0.36), 0.25, 0.0);
    radiance += color.rgb * covered(shroud) * (0.035 + 0.3 * smoothstep(-0.1, 0.0, shroud));
    paint(oval(q + vec2(0.0, 0.15), vec2(0.26, 0.3)), HOLLOW);
    glare(m - vec2(0.12, -0.08), 0.1);
    kindle(oval(q + vec2(0.0, 0.31), vec2(0.05, 0.09)), BLIGHT);
    emit_foe(p, 0.8 - 0.55 * smoothstep(0.0, 0.9, p.y));
}
