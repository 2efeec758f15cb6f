#version 330
// The last pass: scene plus bloom, toned and encoded for the screen.
#include "lib/display.glsl"

uniform sampler2D scene;
uniform sampler2D bloom;
uniform float bloom_strength;
in vec2 uv;
out vec4 result;

void main() {
    vec3 light = texelFetch(scene, ivec2(gl_FragCoord.xy), 0).rgb + texture(bloom, uv).rgb * bloom_strength;
    // Half a step of noise hides banding in the dark.
    float dither = fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))) - 0.5;
    result = vec4(srgb(tone_curve(light)) + dither / 255.0, 1.0);
}
