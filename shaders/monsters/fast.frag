#version 330
// A Fast monster: a lean hound with a mane of quills, at full gallop.
#include "monsters/monster.glsl"

void main() {
    vec2 p = posed();
    float gallop = WALKED * 0.17 + seed;
    vec2 beat = heading(gallop), late = vec2(beat.x * 0.7 + beat.y * 0.7, beat.y * 0.7 - beat.x * 0.7);
    vec3 hide = color.rgb, dark = hide * vec3(0.32, 0.2, 0.2);
    float bound = 0.06 * beat.x;
    vec2 shoulder = vec2(0.2, -0.14 - bound), hip = vec2(-0.33, -0.14 + bound), head = p - vec2(0.5, 0.02 - bound * 0.6);

    float far = min(leg(p, shoulder, late, vec3(0.33, 0.24, 0.04), vec3(0.09, 0.045, 0.035)),
                    leg(p, hip, -late, vec3(0.33, 0.2, -0.1), vec3(0.12, 0.045, 0.035)));
    part(far, dark, 0.06, 0.0);
    vec2 back = p - shoulder;
    float quills = max(oval(back - vec2(-0.1, 0.13), vec2(0.42, 0.14 + 0.2 * fract(-back.x * 5.5 - back.y * 5.0))), -back.y);
    quills = min(quills, limb(p, hip, hip + vec2(-0.3, 0.14 - bound), vec2(-0.95, 0.2 - bound * 2.0), vec3(0.05, 0.085, 0.005)));
    part(quills, hide * 0.4, 0.05, 0.0);
    kindle(quills + 0.012, hide * vec3(1.3, 2.0, 2.0) + vec3(0.0, 0.05, 0.03));

    float trunk = melt(taper(p, shoulder, hip, 0.2, 0.11), taper(head, vec2(-0.24, -0.1), vec2(0.0), 0.13, 0.14), 0.06);
    trunk = min(trunk, min(taper(head, vec2(0.0), vec2(0.4, -0.07), 0.135, 0.035), taper(head, vec2(-0.03, 0.07), vec2(-0.24, 0.37), 0.08, 0.005)));
    trunk = min(trunk, taper(head, vec2(0.0, -0.09), vec2(0.29, -0.23), 0.06, 0.022));
    float near = min(leg(p, shoulder, beat, vec3(0.35, 0.26, 0.04), vec3(0.11, 0.05, 0.04)),
                     leg(p, hip, -beat, vec3(0.35, 0.22, -0.1), vec3(0.155, 0.05, 0.04)));
    trunk = melt(trunk, near, 0.04);
    float stripes = smoothstep(0.3, 0.36, zigzag(p.x * 5.0 + p.y * 2.0)) * step(p.x, 0.24) * smoothstep(-0.24, -0.1, p.y);
    part(trunk, mix(mix(dark, hide, smoothstep(-0.6, -0.25, p.y)), SOOT, stripes * 0.85), 0.15, 0.4);
    float eye = scowl(head - vec2(0.08, 0.02), 0.065);
    paint(eye - 0.03, SOOT);
    kindle(eye, vec3(2.2, 2.0, 1.2));
    emit_monster(0.7);
}
