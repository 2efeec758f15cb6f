#version 330
// simplepbr lights the model. Then the instance tints its emissive parts, and the field's lamps fall on it.
#define main simplepbr_main
#include "simplepbr.frag"
#undef main
#include "lib/lighting.glsl"
#include "bodies/body.glsl"

in vec2 spot;
flat in vec4 color;
flat in vec4 params;
flat in float age;

void main() {
    vec3 emission = p3d_Material.emission.rgb * texture(p3d_TextureEmission, v_texcoord).rgb;
    vec4 paint = p3d_Material.baseColor * v_color * texture(p3d_TextureBaseColor, v_texcoord);
    vec3 albedo = paint.rgb;
    vec3 normal = normalize(v_world_tbn[2]);
    vec3 lamps = light_on(v_world_position.xy, normal);
#if HDR
    simplepbr_main();
    // Bare stone is mottled. A painted model brings its own detail.
    float bare = p3d_Material.roughness * float(textureSize(p3d_TextureBaseColor, 0).x == 1);
    float weathering = mix(1.0, 0.45 + 1.1 * cloudy(spot * 12.0, 2), bare);
    vec3 light = (o_color.rgb - emission + albedo * lamps * 0.26) * weathering;
#else
    // A software renderer spends a third of its frame on the full model, so the suns are only diffuse here.
    vec3 suns = p3d_LightModel.ambient.rgb;
    for (int sun = 0; sun < MAX_LIGHTS; sun++)
        suns += p3d_LightSource[sun].diffuse.rgb * max(dot(v_view_tbn[2], p3d_LightSource[sun].position.xyz), 0.0) / PI;
    vec3 light = albedo * (suns * (1.0 - 0.4 * p3d_Material.metallic) + lamps * 0.26);
    o_color.a = paint.a;
#endif
    if (role == CREATURE) {
        // A lit rim, because a dark creature is lost on dark ground.
        float rim = 1.0 - abs(normal.z);
        light += (lamps * 0.12 + color.rgb * 0.12) * rim * rim * rim;
        emission *= 0.85 + 0.15 * sin(time * 4.0) + 0.8 * params.w;
    }
    o_color = finished(light + emission * color.rgb, o_color.a, color, params, age, spot);
    if (o_color.a < 0.004) discard;
}
