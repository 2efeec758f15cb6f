#version 330
// Sandstorm: a broad stream of grains, with dust devils that roll along it.
#include "links/link.glsl"

const float PITCH = 36.0, ROLL = 16.0;  // field pixels between whirls, and that they roll in a second

void main() {
    vec2 p = on_link();
    float reach = (11.5 + 3.0 * surge()) * mix(0.2, 1.0, girth(20.0));
    float along = (p.x - time * ROLL) / PITCH + luck();
    vec2 q = vec2((fract(along) - 0.5) * PITCH, p.y) / reach;
    float radius = length(q), arms = 0.5 + 0.5 * sin(clock_angle(q) * TAU * 2.0 + radius * 8.5 - time * 7.0);
    float whirl = smoothstep(0.4, 0.95, arms) * fade(0.65, 1.05, radius);
    // Between two whirls the stream runs from the top of one to the foot of the next.
    float stream = fade(0.0, 0.42, abs(q.y + 0.5 * sin(along * TAU))) * smoothstep(0.55, 1.0, radius);
    float band = fade(0.3, 1.1, abs(q.y)), dust = max(whirl, stream * 0.8);

    vec2 blown = vec2(p.x - time * 46.0, p.y) / vec2(1.6, 1.2);
    float chance = hash(floor(mod(blown, 512.0)) * vec2(3.0, 7.0));
    float grain = step(1.0 - 0.1 * band - 0.16 * dust, chance) * fade(0.2, 0.55, length(fract(blown) - 0.5));
    vec3 light = color.rgb * (band * 0.1 + dust * (0.6 + 0.16 * noise(blown * 0.6)) + grain * 0.8);
    emit_link(light, max(band * 0.7, dust));
}
