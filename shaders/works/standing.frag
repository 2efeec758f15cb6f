#version 330
// A tower, a building or a site, under the lamps about it.
#include "lib/display.glsl"
#include "works/cells.glsl"

in vec2 uv;
in vec3 lit;
flat in vec3 flood;
flat in vec2 form;

out vec4 result;

void main() {
    vec4 ink = texture(model_atlas, uv, SHARPENING);
    vec3 root = ink.rgb / max(ink.a, 0.004), light = root * root * 2.0;
    float brightest = max(light.r, max(light.g, light.b));
    light *= mix(lit, vec3(form.y), smoothstep(LIT_AT_MOST - 0.2, LIT_AT_MOST + 0.2, brightest));
    light = max(light + flood * min(brightest * 6.0, 0.4 + 2.0 * brightest), light * 0.25);
    result = vec4(for_target(light), 1.0) * ink.a * form.x;
}
