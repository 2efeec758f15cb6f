#version 330
// The portrait of a creature, edged with Corruption, because dark armour is lost on dark ground.
#include "entities/creature.glsl"
#include "bodies/portrait.glsl"

float cover_at(float x, float y) { return textureLod(portrait, uv + vec2(x, y) * uv_per_pixel, 0.0).a; }

void main() {
    float rim;
    vec4 body = portrayed(color.rgb * (0.85 + 0.15 * sin(time * 4.0) + 0.8 * WOUNDS), rim);
    vec3 light = body.rgb + lamps * 0.22 * rim * rim;
    float edge = min((cover_at(1.3, 0.5) + cover_at(-0.5, 1.3) + cover_at(-1.3, -0.5) + cover_at(0.5, -1.3)) * 0.6, 1.0);
    // A wide pool of dark parts it from the glare of the fight.
    float shadow = 0.6 * fade(0.3, 1.0, length(local));
    emit_creature(mix(BLIGHT * 0.8 * edge, light, body.a), max(body.a, edge), shadow);
}
