// simplepbr's lighting of a model, and what the game adds to it.
#define main simplepbr_main
#include "simplepbr.frag"
#undef main
#include "lib/noise.glsl"

in vec2 spot;
flat in vec4 color;
flat in vec4 params;
flat in float age;

vec4 model_paint() { return p3d_Material.baseColor * v_color * texture(p3d_TextureBaseColor, v_texcoord); }

vec3 model_emission() { return p3d_Material.emission.rgb * texture(p3d_TextureEmission, v_texcoord).rgb; }

// Under the suns, without what it emits.
vec3 model_light(vec3 albedo, vec3 normal) {
    vec2 finish = vec2(p3d_Material.metallic, p3d_Material.roughness) * texture(p3d_TextureMetalRoughness, v_texcoord).bg;
#if HDR
    simplepbr_main();
    vec3 lit = max(o_color.rgb - model_emission(), 0.0);
#else
    // A software renderer takes several times as long over the full model, so each sun has a plain highlight.
    vec3 lit = albedo * p3d_LightModel.ambient.rgb, facing = normalize(v_view_tbn[2]);
    float metal = finish.x, gloss = 1.0 - finish.y;
    for (int sun = 0; sun < MAX_LIGHTS; sun++) {
        vec3 way = p3d_LightSource[sun].position.xyz;
        float glint = pow(max(dot(facing, normalize(way + vec3(0, 0, 1))), 0.0), 2.0 + 90.0 * gloss * gloss) * gloss * gloss;
        vec3 given_back = albedo * (1.0 - metal) / PI + mix(vec3(0.04), albedo, metal) * (0.12 + 3.0 * glint);
        lit += p3d_LightSource[sun].diffuse.rgb * max(dot(facing, way), 0.0) * given_back;
    }
#endif
    // What is dark, rough and unpainted is taken for stone, and mottled. Anything else stays as it was made.
    float dark = step(max(albedo.r, max(albedo.g, albedo.b)), 0.25);
    float bare = dark * finish.y * float(textureSize(p3d_TextureBaseColor, 0).x == 1);
    float weathering = mix(1.0, 0.45 + 1.1 * cloudy(spot * 12.0, 1 + HDR), bare * bare);
    // Metal with nothing to mirror is black, so it is given a bright sky over a dark horizon.
    float up = dot(normal.xy, vec2(-0.45, 0.9));
    float sky = 0.16 + 1.5 * smoothstep(0.15, 0.7, up) + 0.3 * smoothstep(0.45, 0.9, -up);
    return lit * weathering + albedo * finish.x * sky * 0.8;
}
