#version 330
// A Ley Line as a curtain of northern light, which drifts towards the Gate.
// local.x: field pixels along the line. local.y: -1 to 1 across it. color.a: 1 when awake, less while dormant.
#include "lib/fragment.glsl"
#include "lib/noise.glsl"

const vec3 FRINGE = vec3(0.55, 0.16, 1.0);

void main() {
    float along = local.x - time * 26.0;
    float across = abs(local.y + 0.1 * sin(along * 0.06));
    float rays = noise(vec2(along * 0.3, time * 0.5));
    float folds = noise(vec2(along * 0.03, time * 0.2));

    float curtain = 1.0 - smoothstep(0.0, 0.3 + 0.35 * folds + 0.25 * rays, across);
    float thread = 1.0 - smoothstep(0.0, 0.1, across);
    vec3 hue = mix(color.rgb, FRINGE, smoothstep(0.12, 0.55, across));
    emit((hue * curtain * (0.2 + 0.55 * rays) + (color.rgb + 0.12) * thread * 0.7) * color.a, 0.0);
}
