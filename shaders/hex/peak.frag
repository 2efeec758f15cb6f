#version 330
// A mountain: a crooked spine parts its moonlit face from its dark one, and gullies run down both.
// Snow lies above a height, so only the tall have it.
#include "hex/paint.glsl"

const vec3 SNOW = vec3(0.92, 0.95, 1.0);
const vec3 IN_SHADOW = vec3(0.13, 0.16, 0.26);
const float SNOW_LINE = 21.0;

void main() {
    float down = 1.0 - local.y, wide = size * params.x;
    vec4 jags = grain(vec2(down * size * 1.5, seed * 53.0));
    float x = local.x - (fract(seed * 0.71) - 0.5) * 0.4 * local.y;
    float reach = down * (0.66 + 0.24 * down) + ((x < 0.0 ? jags.r : jags.g) - 0.5) * 0.5 * min(down * 2.5, 1.0) * local.y;
    float around = x / (down + 0.1);

    vec2 at = vec2(around * 22.0 + (jags.b - 0.5) * 9.0, down * size * 0.55) + seed * 17.0;
    vec4 here = grain(at), beside = grain(at + vec2(2.5, 0.0));
    float gully = (beside.b - here.b) * 3.4 + (beside.a - here.a) * 0.7;
    float spine = 0.1 + (jags.b - 0.5) * 0.9 - around;
    float light = smoothstep(-0.06, 0.06, spine + gully * 0.5) * (0.72 + 0.45 * clamp(gully * 2.0, -1.0, 0.7));

    float snowy = inside((SNOW_LINE - local.y * size + x * x * -9.0 + (here.b - 0.5) * 26.0) * 0.6);
    vec3 rock = color.rgb * (0.65 + 0.7 * here.a) * (0.6 + 0.7 * local.y);
    vec3 shade = mix(rock, SNOW * min(color.b * 2.6, 1.0), snowy * step(0.2, color.b));
    shade *= mix(IN_SHADOW * (1.0 + clamp(gully * 1.5, -0.5, 0.7) + snowy), vec3(1.2, 1.13, 1.08), light);

    // Its foot is round, and melts into the ground.
    float foot = local.y + 0.36 * params.x * (1.0 - 1.5 * x * x) + (here.b - 0.5) * 0.16;
    paint(shade, inside((abs(x) - reach) * wide * 0.8) * smoothstep(0.03, 0.14, foot), 0.0);
}
