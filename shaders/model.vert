#version 330
// Places one instance of a glTF model, and feeds simplepbr's fragment shader.
#include "lib/frame.glsl"

uniform mat4 p3d_ModelViewMatrix;
uniform mat4 p3d_ProjectionMatrix;
uniform samplerBuffer instances;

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
flat out vec4 color;

void main() {
    vec4 placement = texelFetch(instances, gl_InstanceID * 4);  // x, y, pixels a unit, angle
    float lean = texelFetch(instances, gl_InstanceID * 4 + 2).x;  // 0 is seen from above, TAU / 4 from the side
    color = texelFetch(instances, gl_InstanceID * 4 + 1);

    vec3 point = p3d_Vertex.xyz * placement.z, normal = p3d_Normal;
    point.xy = turned(point.xy, placement.w);
    normal.xy = turned(normal.xy, placement.w);
    point.yz = turned(point.yz, -lean);
    normal.yz = turned(normal.yz, -lean);
    point.xy += placement.xy;

    v_world_position = point;
    v_view_position = (p3d_ModelViewMatrix * vec4(point, 1.0)).xyz;
    v_color = p3d_Color;
    v_texcoord = p3d_MultiTexCoord0;
    // Without normal maps simplepbr reads only the third column.
    v_world_tbn = mat3(vec3(0), vec3(0), normal);
    v_view_tbn = mat3(vec3(0), vec3(0), mat3(p3d_ModelViewMatrix) * normal);
    gl_Position = p3d_ProjectionMatrix * vec4(v_view_position, 1.0);
}
