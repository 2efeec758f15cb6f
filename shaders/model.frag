#version 330
// A model that is drawn afresh each frame. The instance tints its emissive parts, and the field's lamps fall on it.
#include "bodies/materials.glsl"
#include "lib/lighting.glsl"
#include "bodies/body.glsl"

flat in float own_time;

void main() {
    vec4 paint = model_paint();
    vec3 emission = model_emission(), normal = normalize(v_world_tbn[2]);
    vec3 lamps = light_on(v_world_position.xy, normal);
    vec3 light = model_light(paint.rgb, normal) + paint.rgb * lamps * 0.26;
    if (role == CREATURE) {
        // A lit rim, because a dark creature is lost on dark ground.
        float rim = 1.0 - abs(normal.z);
        light += (lamps * 0.12 + color.rgb * 0.12) * rim * rim * rim;
        emission *= 0.85 + 0.15 * sin(own_time * 4.0) + 0.8 * params.w;
    }
    o_color = finished(light + emission * color.rgb, paint.a, color, params, age, spot);
    if (o_color.a < 0.004) discard;
}
