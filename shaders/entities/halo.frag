#version 330
// The rays behind a Resonance Crystal. params: time left (1 to 0), pointed at (0 or 1).
#include "lib/fragment.glsl"

void main() {
    float radius = length(local), near = max(1.0 - radius, 0.0), around = clock_angle(local);
    vec2 fans = 0.5 + 0.5 * sin(around * TAU * vec2(7.0, 4.0) + time * vec2(1.0, -1.4));
    float rays = dot(fans * fans, fans);
    float timer = ring(radius * size, 0.68 * size, 0.7) * step(around, params.x);
    emit(color.rgb * (near * near * (0.35 + 0.7 * rays) * (0.85 + 0.15 * sin(time * 5.0)) + timer * 0.6) * (1.0 + params.y), 0.0);
}
