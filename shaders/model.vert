#version 330
// Places one instance of a glTF model, and feeds simplepbr's fragment shader. Here z is up and -y is its front.
#include "lib/own_time.glsl"
#include "bodies/role.glsl"

uniform mat4 p3d_ModelViewMatrix;
uniform mat4 p3d_ProjectionMatrix;
uniform mat4 p3d_TextureMatrix;
uniform samplerBuffer instances;
uniform float effect_time;  // as in lib/instance.glsl
uniform float lean;       // 0 is seen from above, TAU / 4 from the front
uniform float stride;     // radians that a creature's legs swing
uniform float elevation;  // keeps it in front of the models of earlier layers
uniform float opacity;    // below 1 where it is drawn a second time, over the effects

in vec4 p3d_Vertex;
in vec4 p3d_Color;
in vec3 p3d_Normal;
in vec2 p3d_MultiTexCoord0;

out vec3 v_view_position;
out vec3 v_world_position;
out vec4 v_color;
out vec2 v_texcoord;
out mat3 v_view_tbn;
out mat3 v_world_tbn;
out vec2 spot;  // in the model's units, as it is seen
flat out vec4 color;
flat out vec4 params;
flat out float age;
flat out float own_time;

const float TURN = 0.5;      // radians that a creature turns towards where it is going
const float HIP_WIDTH = 0.32;

// The origin is at the hips: what hangs below them is legs, and what lies beside them is arms.
void walk(inout vec3 point, inout vec3 normal, float pace) {
    float step_side = sin(pace) * sign(point.x);
    float arm = smoothstep(HIP_WIDTH, HIP_WIDTH + 0.02, abs(point.x));
    float leg = (1.0 - arm) * fade(-0.35, -0.1, point.z) * smoothstep(0.0, 0.03, abs(point.x)) * fade(0.1, 0.14, point.y);
    point.z += stride * step_side * (0.25 * leg * step(0.0, step_side) - 0.07 * arm);
    float swing = stride * step_side * (0.35 * arm - leg);
    point.yz = turned(point.yz, swing);
    normal.yz = turned(normal.yz, swing);
    point.xz = turned(point.xz, 0.04 * sin(pace));
    point.z += 0.03 * abs(cos(pace));
}

void main() {
    vec4 placement = texelFetch(instances, gl_InstanceID * 4);  // x, y, pixels a unit, angle
    vec4 timing = texelFetch(instances, gl_InstanceID * 4 + 3);
    color = texelFetch(instances, gl_InstanceID * 4 + 1) * vec4(1.0, 1.0, 1.0, opacity);
    params = texelFetch(instances, gl_InstanceID * 4 + 2);
    age = timing.y > 0.0 ? clamp((effect_time - timing.x) / timing.y, 0.0, 1.0) : 0.0;
    own_time = instance_time(timing);

    vec3 point = p3d_Vertex.xyz, normal = p3d_Normal;
    float angle = placement.w;
    if (role == CREATURE) {
        walk(point, normal, params.x * STEPS_PER_PIXEL);
        angle += TURN * params.y;
    }
    point.xy = turned(point.xy, angle);
    normal.xy = turned(normal.xy, angle);
    point.yz = turned(point.yz, -lean);
    normal.yz = turned(normal.yz, -lean);
    spot = point.xy;
    point = point * placement.z + vec3(placement.xy, 0.0);

    v_world_position = point;
    v_view_position = (p3d_ModelViewMatrix * vec4(point, 1.0)).xyz;
    v_color = p3d_Color;
    v_texcoord = (p3d_TextureMatrix * vec4(p3d_MultiTexCoord0, 0.0, 1.0)).xy;
    // Without normal maps simplepbr reads only the third column.
    v_world_tbn = mat3(vec3(0), vec3(0), normal);
    v_view_tbn = mat3(vec3(0), vec3(0), mat3(p3d_ModelViewMatrix) * normal);
    // The camera is orthographic, so height only decides what hides what. Lower on the screen is nearer.
    point.z = elevation + 0.15 * point.z - 0.03 * placement.y;
    gl_Position = p3d_ProjectionMatrix * p3d_ModelViewMatrix * vec4(point, 1.0);
}
