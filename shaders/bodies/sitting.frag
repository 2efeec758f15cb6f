#version 330
// Draws a model into its portrait, as roots, which spends the eight bits on the darks.
// params.w: 0 for its light and cover, 1 for what it emits and how far it turns from the eye.
#include "bodies/materials.glsl"

void main() {
    vec4 paint = model_paint();
    vec3 normal = normalize(v_world_tbn[2]), light = model_light(paint.rgb, normal);
    if (paint.a < 0.004) discard;
    // Dark, rough stone has little sheen, or each flat side of a rock would glow.
    float sheen = 1.0 - 0.3 * step(max(paint.r, paint.b), 0.25) * smoothstep(0.5, 0.8, p3d_Material.roughness);
    o_color = mix(vec4(sqrt(min(light, 1.0)), 1.0), vec4(sqrt(model_emission()), (1.0 - abs(normal.z)) * sheen), params.w) * paint.a;
}
