#version 330
// Places a model in the sketch from which the atlas is inked. Here z is up and -y is its front.
// The second instance is its shadow, laid flat on the ground.
#include "lib/frame.glsl"

uniform float lean;  // 0 is seen from above, TAU / 4 from the front
uniform vec4 seat;   // where its origin lies in the sketch, and how much of that one unit takes each way
uniform mat4 p3d_TextureMatrix;

in vec4 p3d_Vertex;
in vec4 p3d_Color;
in vec3 p3d_Normal;
in vec2 p3d_MultiTexCoord0;

out vec3 spot;    // in the model
out vec3 normal;  // as it is seen: z is towards the eye
out float nearness;
out vec4 dye;
out vec2 texcoord;
flat out float shadow;

const vec2 SHADOW = vec2(0.3, -0.06);  // for each unit of height. As in stormgate/render/atlas.py

void main() {
    shadow = float(gl_InstanceID);
    spot = p3d_Vertex.xyz;
    vec3 point = mix(spot, vec3(spot.xy + SHADOW * spot.z, 0.0), shadow);
    point.yz = turned(point.yz, -lean);
    normal = vec3(p3d_Normal.x, turned(p3d_Normal.yz, -lean));
    nearness = point.z;
    dye = p3d_Color;
    texcoord = (p3d_TextureMatrix * vec4(p3d_MultiTexCoord0, 0.0, 1.0)).xy;
    gl_Position = vec4((seat.xy + point.xy * seat.zw) * 2.0 - 1.0, mix(-point.z / 100.0, 0.99, shadow), 1.0);
}
