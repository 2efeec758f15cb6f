#version 330
// The pool that Magma leaves. params: how far it has spread, and how hot it still is, both from 0 to 1.
#include "lib/fragment.glsl"
#include "links/lava.glsl"

void main() {
    float radius = length(local), spread = params.x, heat = params.y;
    float shore = spread * (0.74 + 0.2 * noise(local / max(radius, 1e-4) * 1.7 + seed));
    float edge = (radius - shore) * size;
    // It is hottest in the middle, and crusts over from the shore.
    float here = heat * (1.15 - 0.65 * radius / max(shore, 0.01)) * (0.92 + 0.08 * sin(time * 2.5 + seed));
    vec3 light = lava(color.rgb, (field + 1.2 * sin(field.yx * 0.2 + time * 0.8)) / 9.5, here * 0.7);
    // Where it is hottest the crust has melted away.
    float melted = smoothstep(0.62, 0.95, here + 0.5 * (noise(field * 0.13 + time * 0.3) - 0.5));
    light = mix(light, color.rgb * vec3(1.0, 1.5, 0.8) + vec3(0.1, 0.35, 0.0) * melted * melted * heat, melted);
    light = mix(light, color.rgb * heat * 0.7, smoothstep(-1.6, -0.5, edge));
    float scorch = fade(0.0, 0.2 * size, edge) * fade(0.85, 1.0, radius);
    emit(mix(color.rgb * scorch * scorch * heat * 0.1, light, inside(edge)) * color.a, max(inside(edge), scorch * 0.6) * color.a);
}
