#version 330
// An entity that the look file gives a `texture`.
#include "lib/fragment.glsl"
#include "lib/lighting.glsl"
#include "bodies/body.glsl"

uniform sampler2D picture;  // linear, and multiplied by its alpha
uniform vec2 picture_reach; // how much of the quad it fills each way
uniform float tinting;      // how far it takes the look file's colour

void main() {
    vec2 p = local;
    if (role == CREATURE) {
        // It is drawn facing right, and waddles. Only ever smaller than the quad, so nothing is cut off.
        float stride = sin(params.x * STEPS_PER_PIXEL + seed);
        p.x *= params.y < 0.0 ? -1.0 : 1.0;
        p.y = (p.y + 1.0) * (1.03 + 0.03 * stride) - 1.0;
        p.x *= 1.03 - 0.03 * stride;
    }
    p /= picture_reach;
    vec4 paint = texture(picture, p * 0.5 + 0.5);
    vec3 albedo = paint.rgb / max(paint.a, 1e-4) * mix(vec3(1.0), color.rgb, tinting);
    vec3 lamps = role == CREATURE ? light_on(field, vec3(local, 0.0)) : vec3(0.0);
    float within = inside((max(abs(p.x), abs(p.y)) - 1.0) * size);
    result = finished(albedo * (1.0 + 0.6 * lamps) + 0.02 * lamps, paint.a * within, color, params, age, local + seed);
}
