#version 330
// simplepbr lights the model. Then the instance tints its emissive parts, and the field's lamps fall on it.
#define main simplepbr_main
#include "simplepbr.frag"
#undef main
#include "lib/display.glsl"
#include "lib/lighting.glsl"
#include "lib/noise.glsl"

flat in vec4 color;

void main() {
    simplepbr_main();
    vec3 emission = p3d_Material.emission.rgb * texture(p3d_TextureEmission, v_texcoord).rgb;
    vec3 albedo = p3d_Material.baseColor.rgb * v_color.rgb * texture(p3d_TextureBaseColor, v_texcoord).rgb;
    vec3 lamps = light_on(v_world_position.xy, normalize(v_world_tbn[2]));
    float weathering = mix(1.0, 0.45 + 1.1 * cloudy(v_world_position.xy * 0.4, 2), p3d_Material.roughness);
    vec3 lit = (o_color.rgb - emission + albedo * lamps * 0.26) * weathering;
    o_color = vec4(for_target(lit + emission * color.rgb * color.a), 1.0);
}
