#version 330
// A model that is drawn afresh each frame. The instance tints its emissive parts, and the field's lamps fall on it.
#include "bodies/materials.glsl"
#include "lib/lighting.glsl"
#include "bodies/body.glsl"

void main() {
    vec4 paint = model_paint();
    vec3 emission = model_emission(), normal = normalize(v_world_tbn[2]);
    vec3 lamps = light_on(v_world_position.xy, normal);
#if HDR
    vec3 light = model_light(paint.rgb, normal);
#else
    // A software renderer spends a third of its frame on the full model, so the suns are only diffuse here.
    vec3 suns = p3d_LightModel.ambient.rgb;
    for (int sun = 0; sun < MAX_LIGHTS; sun++)
        suns += p3d_LightSource[sun].diffuse.rgb * max(dot(v_view_tbn[2], p3d_LightSource[sun].position.xyz), 0.0) / PI;
    vec3 light = paint.rgb * suns * (1.0 - 0.4 * p3d_Material.metallic);
#endif
    light += paint.rgb * lamps * 0.26;
    if (role == CREATURE) {
        // A lit rim, because a dark creature is lost on dark ground.
        float rim = 1.0 - abs(normal.z);
        light += (lamps * 0.12 + color.rgb * 0.12) * rim * rim * rim;
        emission *= 0.85 + 0.15 * sin(time * 4.0) + 0.8 * params.w;
    }
    o_color = finished(light + emission * color.rgb, paint.a, color, params, age, spot);
    if (o_color.a < 0.004) discard;
}
