#version 330
// A fireball, flying along +x.
#include "lib/fragment.glsl"
#include "lib/noise.glsl"
#include "lib/shapes.glsl"

void main() {
    vec2 p = local - vec2(0.5, 0.0);
    float behind = clamp(-p.x / 1.4, 0.0, 1.0);
    float flame = taper(p, vec2(0.0), vec2(-1.35, 0.0), 0.27, 0.03);
    flame += (noise(vec2(p.x * 4.0 + time * 22.0, p.y * 9.0 + seed)) - 0.5) * 0.5 * behind;
    float body = fade(-0.07, 0.04, flame) * (1.0 - behind * behind), heart = exp(-dot(p, p) * 38.0);
    emit((color.rgb * body * vec3(1.0, 1.0 - 0.8 * behind, 0.5) + vec3(2.2, 1.5, 0.4) * heart) * color.a, body * 0.8);
}
