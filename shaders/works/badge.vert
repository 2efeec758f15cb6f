#version 330
// A tower's level. A row is its plate or one figure. placement: the badge's middle and half its height.
// state: a figure's place in the glyph atlas. timing: the quad's corners, in half heights from the middle.
#include "lib/frame.glsl"

uniform mat4 p3d_ModelViewProjectionMatrix;

in vec4 p3d_Vertex;
in vec4 placement;  // w: half the plate's width in half heights, or 0 for a figure
in vec4 tint;
in vec4 state;
in vec4 timing;

out vec2 local;
out vec2 uv;
flat out vec4 color;
flat out vec2 plate;  // half its width, and a screen pixel, in half heights

// Screen pixels. From far off it grows, so that it can still be read.
const float SMALLEST = 7.0, MOST_GROWTH = 1.6;

void main() {
    vec2 corner = p3d_Vertex.xy * 0.5 + 0.5;
    float size = clamp(SMALLEST * pixel, placement.z, placement.z * MOST_GROWTH);
    local = mix(timing.xy, timing.zw, corner);
    uv = mix(state.xy, state.zw, corner);
    color = tint;
    plate = vec2(placement.w, pixel / max(size, 1e-3));
    gl_Position = p3d_ModelViewProjectionMatrix * vec4(placement.xy + local * size, 0.0, 1.0);
}
