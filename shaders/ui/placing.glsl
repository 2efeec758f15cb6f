// The vertex side of a box, a glyph, an icon, a line or a picture. stormgate/ui/painter.py fills these.
uniform vec2 canvas_size;
uniform float time;

in vec4 p3d_Vertex;
in vec4 placement;  // two opposite corners, or a line's ends; y runs down
in vec4 tint;       // sRGB and opacity
in vec4 state;      // a box's border colour, or a glyph's place in its atlas
in vec4 timing;     // corner radius, border width, glow (below zero it pulses), kind

out vec2 local;
flat out vec2 half_size;
flat out vec4 fill;
flat out vec4 border;
flat out vec4 style;
flat out vec4 form;

#include "ui/kinds.glsl"

const float NEVER = 1e4;

vec4 solid(vec4 paint) { return vec4(paint.rgb * paint.a, paint.a); }

// Sets every output, and returns where this corner lies on the canvas.
vec2 placed(float kind) {
    vec2 corner = p3d_Vertex.xy * 0.5 + 0.5, point;
    fill = solid(tint);
    border = state;
    style = vec4(timing.xyz, kind);
    form = vec4(0.0);
    half_size = (placement.zw - placement.xy) * 0.5;
    if (kind < BOX - 0.5) {
        point = mix(placement.xy, placement.zw, corner);
        local = mix(state.xy, state.zw, corner);
    } else {
        vec2 way = vec2(1.0, 0.0);
        if (abs(kind - LINE) < 0.5) {
            way = normalize(half_size + 1e-6);
            half_size = vec2(length(half_size), timing.x);
        }
        local = p3d_Vertex.xy * (half_size + abs(timing.z) + 1.0);
        point = (placement.xy + placement.zw) * 0.5 + way * local.x + vec2(-way.y, way.x) * local.y;

        bool edge_glow = kind > EDGE_GLOW - 0.5;
        float radius = min(timing.x, min(half_size.x, half_size.y));
        float beat = timing.z < 0.0 ? 0.65 + 0.35 * sin(time * 4.0) : 1.0;
        form = vec4(radius, 0.1 / max(half_size.y, 1e-3), timing.z != 0.0 ? 1.0 / abs(timing.z) : 0.0, 0.0);
        if (edge_glow) form = vec4(radius, 0.0, 0.0, 1.0 / timing.x);
        half_size -= radius;
        border = solid(state);
        style.x = edge_glow ? NEVER : 0.5;  // an edge glow fills its rounded corners too
        style.y = timing.y > 0.0 ? timing.y : -NEVER;
        style.z = timing.z != 0.0 ? 0.4 * beat : 0.0;
    }
    return point;
}

vec4 on_screen(vec2 point) { return vec4((point / canvas_size * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0); }
