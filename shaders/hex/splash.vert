#version 330
// Each quad is a raindrop's ring on the land: wide on water, a speck elsewhere, and none on the fog.
#include "lib/instance.glsl"
#include "lib/noise.glsl"

uniform sampler2D light_map;
uniform sampler2D paint_map;
uniform sampler2D veil_map;

void main() {
    float beat = time * 1.5 + p3d_Vertex.z * 0.618;
    vec2 uv = hash2(vec2(p3d_Vertex.z, mod(floor(beat), 256.0) * 3.0));
    vec4 paint = textureLod(paint_map, uv, 0.0);
    float water = step(0.5, paint.a) * step(paint.r, paint.b), life = min(fract(beat) * mix(3.0, 1.0, water), 1.0);
    float reach = mix(3.0, 6.0, water) * step(life, 0.999) * step(textureLod(veil_map, uv, 0.0).a, 0.3);
    place_vertex(view.xy + uv * view.zw + p3d_Vertex.xy * reach * vec2(1.0, 0.55));
    color.rgb = (color.rgb + min(textureLod(light_map, uv, 0.0).rgb, 1.5) * 0.2) * mix(0.5, 1.6, water);
    size = reach;
    age = life;
}
