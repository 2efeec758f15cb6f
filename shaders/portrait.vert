#version 330
// A model's portrait about a point. A creature's is in the pose of its stride, and mirrored when it faces left.
// Anything else with several poses spins: its angle picks two, which bodies/turntable.frag blends.
#include "lib/instance.glsl"
#include "lib/lamps.glsl"
#include "bodies/role.glsl"

uniform vec4 frame;  // what one pose covers, in the model's units: left, bottom, width, height
uniform float poses;
uniform sampler2D portrait;
uniform float opacity;

out vec2 uv;
out vec3 lamps;
flat out vec2 uv_per_pixel;
flat out vec4 grid;       // what a reading is snapped to, and one over that
flat out vec2 following;  // how far across the next pose is, and how much of it shows

void main() {
    bool walks = role == CREATURE;
    vec2 corner = p3d_Vertex.xy * 0.5 + 0.5, spot = frame.xy + corner * frame.zw;
    spot.x *= walks && state.y < 0.0 ? -1.0 : 1.0;
    place_vertex(placement.xy + turned(spot * placement.z, poses > 1.0 ? 0.0 : placement.w));
    color.a *= opacity;
    float phase = fract((walks ? state.x * STEPS_PER_PIXEL : placement.w) / TAU) * poses, pose = min(floor(phase), poses - 1.0);
    following = vec2((mod(pose + 1.0, poses) - pose) / poses, phase - pose);
    uv = (corner + vec2(pose, 0.0)) / vec2(poses, 2.0);
    uv_per_pixel = pixel / (frame.zw * max(placement.z, 1.0) * vec2(poses, 2.0));
    // Read at a corner between texels, blending averages four. A portrait that is enlarged is read anywhere.
    vec2 texels = vec2(textureSize(portrait, 0));
    texels *= uv_per_pixel.x * texels.x > 1.5 ? 1.0 : 16.0;
    grid = vec4(texels, 1.0 / texels);
    lamps = light_at(mix(placement.xy, field, 0.7));
    if (role == WAKEFUL) {
        color.rgb *= mix(0.25, 1.0, state.x);
        lamps = mix(vec3(-1.0), lamps, state.x);
    }
}
