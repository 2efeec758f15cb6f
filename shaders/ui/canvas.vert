#version 330
// One box, glyph, icon or line of the interface. stormgate/ui/painter.py fills these.
uniform vec2 canvas_size;
uniform float time;

in vec4 p3d_Vertex;
in vec4 placement;  // two opposite corners, or a line's ends; y runs down
in vec4 tint;       // sRGB and opacity
in vec4 state;      // a box's border colour, or a glyph's place in its atlas
in vec4 timing;     // corner radius, border width, glow, kind

out vec2 local;
flat out vec2 half_size;
flat out vec4 fill;
flat out vec4 border;
flat out vec4 style;
flat out float beat;  // of a glow that pulses

#include "ui/kinds.glsl"

void main() {
    vec2 corner = p3d_Vertex.xy * 0.5 + 0.5, point;
    fill = tint;
    border = state;
    style = timing;
    beat = timing.z < 0.0 ? 0.65 + 0.35 * sin(time * 4.0) : 1.0;
    half_size = (placement.zw - placement.xy) * 0.5;
    if (timing.w < BOX - 0.5) {
        point = mix(placement.xy, placement.zw, corner);
        local = mix(state.xy, state.zw, corner);
    } else {
        vec2 way = vec2(1.0, 0.0);
        if (abs(timing.w - LINE) < 0.5) {
            way = normalize(half_size + 1e-6);
            half_size = vec2(length(half_size), timing.x);
        }
        local = p3d_Vertex.xy * (half_size + abs(timing.z) + 1.0);
        point = (placement.xy + placement.zw) * 0.5 + way * local.x + vec2(-way.y, way.x) * local.y;
    }
    gl_Position = vec4((point / canvas_size * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}
