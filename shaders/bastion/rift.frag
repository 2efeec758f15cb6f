#version 330
// The tear across the top of the sky that Corruption falls from. params.x: how far it gapes, 0 to 1.
#include "lib/fragment.glsl"
#include "hex/patterns.glsl"

flat in vec2 reach;

void main() {
    vec2 p = local * reach;
    vec4 rough = grain(vec2(p.x * 0.55 + time * 3.0, p.y * 0.7 - time * 5.0));
    float along = max(1.0 - local.x * local.x, 0.0);
    float jag = abs(fract(p.x / 47.0) - 0.5) * 7.0 + abs(fract(p.x / 19.0 + 0.3) - 0.5) * 4.0 - 2.7;
    float edge = abs(p.y + jag + (rough.r - 0.5) * 14.0) - along * (3.0 + 14.0 * params.x) * (0.3 + 1.4 * rough.g);
    float open = smoothstep(0.0, 0.15, params.x) * smoothstep(0.0, 0.25, along), hole = inside(edge) * open;
    float lip = exp(-abs(edge) * (0.6 + 0.7 * hole)), threads = max(1.0 - abs(rough.b - 0.5) * 22.0, 0.0);
    float about = exp(-abs(edge) * 0.1) * (1.0 - local.y * local.y);
    vec3 light = color.rgb * (lip * 1.5 + about * (0.13 + threads * about * 0.6) * (1.0 - 0.93 * hole)) + lip * lip * lip * vec3(0.7, 0.35, 0.4);
    emit(light * open, hole);
}
