#version 330
// The light map's first coat: moonlight through moving cloud, and banks of it that roll in from the sides.
// params: the wind's speed, how far the clouds wind about the centre, and dread (0 to 1), which closes them in.
#include "lib/fragment.glsl"
#include "lib/noise.glsl"

uniform vec3 accent;  // the cloud's second colour

// Round heaps with creases between them.
float billows(vec2 p) {
    p = mat2(0.8, 0.6, -0.6, 0.8) * p + 0.35 * sin(p.yx * 1.9);
    vec2 heaps = vec2(noise(p), noise(mat2(1.9, -0.9, 0.9, 1.9) * p + 3.0)) - 0.5;
    return dot(sqrt(heaps * heaps + 0.006), vec2(0.95, 0.5));
}

void main() {
    vec2 wound = turned(field, params.y * 3.0 * exp(-length(field) / 330.0));
    vec2 p = wound / 260.0 + time * params.x * vec2(0.085, 0.035);
    float cloud = cloudy(p + 0.8 * noise(p * 1.3 - time * 0.04), 3), edge = dot(local, local) * 0.5;
    vec3 hue = mix(color.rgb, accent, smoothstep(0.35, 0.75, noise(p * 0.8 + 5.0)));
    float moon = 0.35 + 1.6 * smoothstep(0.28, 0.75, cloud);
    // The banks keep clear of the fight, and the side of a heap that faces the moon is lit.
    vec2 q = p * 3.6 + time * 0.05;
    float heap = billows(q), lining = heap - billows(q + vec2(-0.14, 0.18));
    float side = smoothstep(0.55 - 0.1 * params.z, 1.1, abs(local.x)) + 0.25 * edge;
    float mist = smoothstep(0.72, 1.12, cloud + heap * 0.42 + side * 0.42) * 0.95 + 0.12 * smoothstep(0.5, 0.8, cloud);
    moon *= mix(1.0, clamp(0.2 + heap * 1.5 + lining * 4.2, 0.14, 1.9), min(mist * 1.6, 1.0));
    result = vec4(hue * moon * (1.0 - 0.4 * edge), mist);
}
