#version 330
// The portrait of a creature, edged with Corruption, because dark armour is lost on dark ground.
#include "entities/creature.glsl"
#include "bodies/portrait.glsl"

// How much of it lies that many screen pixels to either side.
float beside(float x, float y) {
    vec2 step_aside = vec2(x, y) * uv_per_pixel;
    return textureLod(portrait, uv + step_aside, 0.0).a + textureLod(portrait, uv - step_aside, 0.0).a;
}

void main() {
    float rim;
    vec4 body = portrayed(uv, color.rgb * (0.85 + 0.15 * sin(time * 4.0) + 0.5 * WOUNDS), rim);
    // More contrast than the suns give, or plate would be the grey of the ground.
    vec3 light = body.rgb * (1.0 + 3.4 * min(max(body.r, body.b), 0.22)) + (lamps * 0.2 + color.rgb * 0.3 * rim) * rim * rim;
    // Driven hard, as when it lets minions go, the glow floods the whole of it.
    light += color.rgb * 0.011 * max(max(color.r, color.g) - 2.0, 0.0) * (0.4 + rim);
    float edge = min((beside(1.3, 0.5) + beside(-0.5, 1.3)) * 0.5, 1.0);
    // A pool of dark parts it from the glare of the fight.
    float shadow = 0.92 * fade(0.45, 1.0, length(local));
    // Its edge is a little pale, since red alone is nearly black to some eyes.
    emit_creature(mix((BLIGHT + vec3(0.0, 0.06, 0.03)) * edge, light, body.a), max(body.a, edge), shadow);
}
