#version 330
// A Shield monster: one great eye under a crested bell, that swims through the air on its tendrils.
#include "monsters/monster.glsl"

void main() {
    vec2 p = posed();
    float swim = WALKED * 0.16 + seed;
    vec2 beat = heading(swim), q = (p - vec2(0.0, 0.2 + 0.06 * beat.y)) * (1.0 + vec2(0.06, -0.06) * beat.x);
    vec3 hide = color.rgb;

    float hang = max(-q.y - 0.1, 0.0), across = q.x + hang * (0.3 + 0.16 * sin(q.y * 9.0 + swim * 2.0));
    float strand = clamp(floor(across / 0.19) + 0.5, -1.5, 1.5);
    float tendrils = taper(vec2(across - strand * 0.19, q.y), vec2(0.0, -0.1), vec2(0.0, abs(strand) * 0.13 - 0.82), 0.085, 0.012);
    part(tendrils, mix(hide * 0.6, vec3(0.5, 0.03, 0.12), min(hang * 1.6, 1.0)), 0.07, 0.3);

    vec2 both = vec2(abs(q.x), q.y);
    float crest = min(taper(q, vec2(0.0, 0.3), vec2(-0.04, 0.66), 0.11, 0.005), taper(both, vec2(0.24, 0.22), vec2(0.47, 0.5), 0.09, 0.005));
    part(crest, hide * 0.8 + 0.25, 0.07, 0.8);
    float bell = max(oval(q, vec2(0.47, 0.42)), (-0.17 - q.y - 0.24 * zigzag(q.x * 4.2)) * 0.7);
    part(bell, hide, 0.34, 0.9);
    radiance += BLIGHT * (0.25 + WOUNDS * 1.5) * fade(0.0, 0.06, fissures(q * 2.4 + seed)) * covered(bell + 0.04);

    vec2 face = q - vec2(0.11, 0.06);
    float lid = 0.13 - 0.25 * face.x - 0.2 * STRUCK, eye = max(oval(face, vec2(0.24, 0.19)), face.y - lid);
    paint(eye - 0.04, SOOT);
    kindle(eye, vec3(0.85, 0.9, 1.0));
    kindle(max(length(face - vec2(0.06, 0.0)) - 0.125, eye), BLIGHT * 1.3);
    kindle(max(oval(face - vec2(0.07, 0.0), vec2(0.035, 0.11)), eye), vec3(0.0));
    emit_monster(0.45);
}
