#version 330
// Inferno: a wall of flame that stands on a white-hot wire. Its tongues climb the screen.
#include "links/link.glsl"
#include "links/fire.glsl"

// A row of pointed tongues that far apart, from 0 to 1. Each leaps and sinks in its own time.
float tongues(float along, float pitch) {
    float chance = hash(vec2(mod(floor(along / pitch), 256.0) * 7.0, pitch));
    float tip = 1.0 - abs(fract(along / pitch) * 2.0 - 1.0);
    return mix(tip, tip * tip, 0.4) * (0.68 + 0.32 * sin(time * (4.0 + 3.0 * chance) + chance * 40.0));
}

void main() {
    vec2 p = on_link();
    // On a level Link all the flames stand above the wire. On an upright one they spread to both sides.
    float level = cos(SLOPE), tallest = p.y > 0.0 ? mix(10.0, 17.0, level) : mix(10.0, 3.5, level);
    float height = abs(p.y) / tallest, uphill = sin(SLOPE);
    float along = p.x - uphill * (abs(p.y) * 1.1 + time * 16.0) + luck() * 9.0 + sign(p.y) * 4.0;
    along += 2.2 * height * sin(height * 4.5 - time * 7.0 + p.x * 0.13);
    float swell = (1.0 + 0.6 * surge()) * girth(14.0);
    float outer = min((0.3 + 0.7 * max(tongues(along, 11.0), 0.75 * tongues(along + 4.0, 7.3))) * swell, 1.0);
    float flame = inside((height - outer) * tallest * 0.45), heat = 1.0 - 0.9 * height / max(outer, 0.01);

    vec3 light = mix(color.rgb * vec3(1.0, 0.5, 0.4) * haze(abs(p.y), 16.0) * 0.2 * girth(14.0), fire(color.rgb, heat), flame);
    light += vec3(0.3, 0.3, 0.15) * inside(abs(p.y) - 0.45);
    emit_link(light, flame);
}
