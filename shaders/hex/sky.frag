#version 330
// The light map's first coat: moonlight through moving cloud, which fails beyond the rim of the world.
#include "lib/fragment.glsl"
#include "hex/grid.glsl"
#include "hex/patterns.glsl"

uniform vec3 accent;  // the cloud's second colour
uniform float rim;    // from the centre of the map to its nearest edge

const vec3 ABYSS = vec3(0.34, 0.2, 0.42);

void main() {
    vec4 cloud = grain(field * 0.075 + time * params.x * vec2(1.5, 0.6));
    vec3 light = mix(color.rgb, accent, smoothstep(0.35, 0.65, cloud.g)) * (0.55 + 0.75 * smoothstep(0.25, 0.75, cloud.r));
    float beyond = smoothstep(10.0, 170.0, hex_radius(field.yx) - rim);
    result = vec4(light * mix(vec3(1.0), ABYSS, beyond) * (1.0 - 0.22 * dot(local, local)), 0.0);
}
