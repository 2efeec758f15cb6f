#version 330
// Draws a model into its portrait, as roots, which spends the eight bits on the darks.
// params.w: 0 for its light and cover, 1 for what it emits and how far it turns from the eye.
#include "bodies/materials.glsl"

void main() {
    vec4 paint = model_paint();
    vec3 normal = normalize(v_world_tbn[2]), light = model_light(paint.rgb, normal);
    if (paint.a < 0.004) discard;
    // Dark, rough stone has little sheen, or each flat side of a rock would glow. Where it burns, it burns unevenly.
    float stone = step(max(paint.r, max(paint.g, paint.b)), 0.25) * smoothstep(0.75, 0.85, p3d_Material.roughness);
    stone *= float(textureSize(p3d_TextureBaseColor, 0).x == 1);
    float heat = mix(1.0, 0.5 + noise(spot * 8.0), stone);
    vec3 emitted = min(model_emission() * vec3(heat, heat * heat * heat, heat), 1.0);
    o_color = mix(vec4(sqrt(min(light, 1.0)), 1.0), vec4(sqrt(emitted), (1.0 - abs(normal.z)) * (1.0 - 0.38 * stone)), params.w) * paint.a;
}
