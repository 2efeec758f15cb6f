#version 330
// Finishes a model's portrait: smooth edges, shaded hollows, bright ridges, a dark outline, a halo and a soft shadow.
#include "lib/frame.glsl"
#include "works/cells.glsl"
#include "works/sketch.glsl"

uniform sampler2D sketch;

in vec2 uv;
flat in vec2 unit;
flat in vec4 bounds;

out vec4 result;

// In the model's units.
const float OUTLINE = 0.048, HOLLOW = 0.13;
const vec3 INK = vec3(0.012, 0.012, 0.03);
const float SHADOW = 0.62;
const int TAPS = 10;

vec4 at(vec2 place) { return texelFetch(sketch, ivec2(clamp(place, bounds.xy, bounds.zw) * vec2(textureSize(sketch, 0))), 0); }

float glowing(vec3 root) { return smoothstep(LIT_AT_MOST, 1.25, 2.0 * pow(max(root.r, max(root.g, root.b)), 2.0)); }

void main() {
    vec2 half_texel = 0.5 / vec2(textureSize(sketch, 0));
    vec4 body = vec4(0.0);
    float near = 0.0;
    for (int corner = 0; corner < 4; corner++) {
        vec4 texel = at(uv + half_texel * (vec2(corner & 1, corner >> 1) * 2.0 - 1.0));
        body += vec4(texel.rgb, step(SOLID, texel.a)) / 4.0;
        near = max(near, texel.a);
    }

    float edge = 0.0, hollow = 0.0, ridge = 0.0, shade = 0.0;
    vec3 halo = vec3(0.0);
    for (int tap = 0; tap < TAPS; tap++) {
        vec2 way = heading(float(tap) * TAU / float(TAPS)) * unit;
        vec4 close = at(uv + way * OUTLINE * (tap % 2 == 0 ? 1.0 : 0.8)), far = at(uv + way * HOLLOW * (tap % 2 == 0 ? 1.0 : 0.7));
        edge += step(SOLID, close.a) * (1.0 - glowing(close.rgb));
        // What stands before it on the side of the light shades it most.
        float lit_side = 1.0 + 0.6 * dot(normalize(way / unit), vec2(-0.6, 0.8));
        hollow += smoothstep(0.06, 0.2, (close.a - near) * DEPTH) + smoothstep(0.1, 0.3, (far.a - near) * DEPTH) * lit_side;
        ridge += smoothstep(0.09, 0.2, (near - close.a) * DEPTH) * lit_side;
        shade += step(SHADED / 2.0, close.a) + step(SHADED / 2.0, far.a);
        halo += close.rgb * glowing(close.rgb) + far.rgb * glowing(far.rgb);
    }
    hollow /= float(2 * TAPS), shade /= float(2 * TAPS), halo /= float(2 * TAPS);

    float glow = glowing(body.rgb / max(body.a, 0.25));
    body.rgb *= mix(1.0 - min(hollow * 1.15, 0.6) + 0.05 * min(ridge, 4.0) * fade(0.4, 0.6, max(body.r, max(body.g, body.b))), 1.0, glow);
    float outline = min(edge / 2.6, 1.0) * 0.92;
    vec4 behind = vec4(INK * outline, mix(SHADOW * shade * shade, 1.0, outline));
    result = body + behind * (1.0 - body.a);
    result += vec4(halo, max(halo.r, max(halo.g, halo.b)) * (1.0 - result.a)) * 0.6 * (1.0 - glow * body.a);
}
