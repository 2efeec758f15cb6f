#version 330
// Lights a tower, a building or a site for the atlas. It is drawn once, so it may be as dear as you like.
#include "lib/noise.glsl"
#include "works/cells.glsl"
#include "works/sketch.glsl"

struct Material { vec4 baseColor; vec4 emission; float roughness; float metallic; };

uniform Material p3d_Material;
uniform sampler2D p3d_TextureModulate;  // its base colour
uniform sampler2D p3d_TextureSelector;  // its roughness and metal
uniform sampler2D p3d_TextureEmission;

in vec3 spot;
in vec3 normal;
in float nearness;
in vec4 dye;
in vec2 texcoord;
flat in float shadow;

out vec4 result;

// The ways to the lights, as they are seen: x is right, y up the screen and z towards the eye.
const vec3 KEY_WAY = normalize(vec3(-0.68, 0.33, 0.66)), KEY = vec3(1.24, 1.12, 0.96);
const vec3 RIM_WAY = normalize(vec3(0.9, 0.3, -0.05)), RIM = vec3(0.22, 0.42, 0.95);
const vec3 SKY = vec3(0.2, 0.23, 0.36), GROUND = vec3(0.1, 0.085, 0.14);
const float GLOW = 1.5;

void main() {
    vec4 paint = p3d_Material.baseColor * dye * texture(p3d_TextureModulate, texcoord);
    if (paint.a < 0.3) discard;
    vec2 finish = vec2(p3d_Material.metallic, p3d_Material.roughness) * texture(p3d_TextureSelector, texcoord).bg;
    float metal = finish.x, gloss = 1.0 - finish.y;
    vec3 facing = normalize(normal);

    // What is rough and unpainted is mottled, and everything darkens towards the ground.
    float bare = smoothstep(0.6, 0.9, finish.y) * float(textureSize(p3d_TextureModulate, 0).x == 1);
    vec3 albedo = paint.rgb * mix(1.0, 0.66 + 0.68 * cloudy(vec2(spot.x + 0.6 * spot.y, spot.z - 0.5 * spot.y) * 7.0, 2), bare);
    albedo *= mix(0.72, 1.0, smoothstep(0.0, 0.9, abs(spot.z)));

    float key = max(dot(facing, KEY_WAY) * 0.9 + 0.1, 0.0), rim = smoothstep(0.25, 1.0, dot(facing, RIM_WAY));
    float glint = pow(max(dot(facing, normalize(KEY_WAY + vec3(0, 0, 1))), 0.0), 4.0 + 60.0 * gloss * gloss) * gloss * gloss;
    vec3 light = albedo * (KEY * key * mix(1.0, key, metal) + mix(GROUND, SKY, facing.y * 0.5 + 0.5) * (1.0 + metal));
    light += (albedo * 0.6 + 0.035) * RIM * rim + mix(vec3(0.5), albedo * 2.0 + 0.2, metal) * glint;
    light /= max(max(light.r, max(light.g, light.b)) / LIT_AT_MOST, 1.0);
    light += p3d_Material.emission.rgb * texture(p3d_TextureEmission, texcoord).rgb * GLOW * (0.42 + 0.26 * facing.z + 0.4 * key);

    float near = mix(SOLID + 0.02, 1.0, clamp((nearness - FURTHEST) / DEPTH, 0.0, 1.0));
    result = mix(vec4(sqrt(light / 2.0), near), vec4(0.0, 0.0, 0.0, SHADED), shadow);
}
