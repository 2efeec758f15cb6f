#version 330
// Carves the bed of a Ley Line into the relief: a worn groove between kerbstones.
#include "lib/fragment.glsl"
#include "lib/noise.glsl"

void main() {
    float rough = cloudy(field / 7.0, 2);
    float across = abs(local.y) + (rough - 0.5) * 0.2;
    float along = local.x / 15.0 + step(0.0, local.y) * 0.5 + rough * 0.4;
    float luck = hash(vec2(floor(along) * 3.0, sign(local.y) * 5.0));
    float kerb = smoothstep(0.4, 0.52, across) * fade(0.7, 0.84, across) * smoothstep(0.0, 0.14, 0.5 - abs(fract(along) - 0.5));
    kerb *= step(0.22, luck);
    float height = 1.0 + across * 3.0 + kerb * (1.6 + luck * 1.4) + rough * 1.2;
    float tone = mix(0.2, 0.5 + 0.35 * luck, kerb) * (0.7 + 0.6 * rough);
    float cover = fade(0.76, 0.92, across);
    result = vec4(vec3(height, tone, 0.0) * cover, cover);
}
