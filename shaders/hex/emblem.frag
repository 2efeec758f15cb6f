#version 330
// An icon on a badge. params: its corners in the atlas. seed: as in hex/outline.frag; 2 strikes it through.
#include "lib/fragment.glsl"
#include "hex/grid.glsl"

uniform sampler2D icon_atlas;

void main() {
    float edge = (hex_radius(local) - 0.8) * size;
    vec2 at = clamp(local * vec2(0.88, -0.88) + 0.5, 0.02, 0.98);
    float depth = (textureLod(icon_atlas, mix(params.xy, params.zw, at), 0.0).r - 0.5) * 0.57 * size;
    float bar = step(1.5, seed) * inside(max(abs(local.x + local.y) * size * 0.707 - 0.8, edge));
    float lines = max(max(inside(-depth) * inside(edge + 1.0), inside(abs(edge + 0.5) - 0.45)), bar);
    emit((color.rgb * lines + vec3(0.004, 0.005, 0.014) * inside(edge)) * color.a, inside(edge - 0.5) * color.a);
}
