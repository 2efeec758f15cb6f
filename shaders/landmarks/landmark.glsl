// What a landmark is built with. It is carved into the relief once, so it may be as dear as it likes.
// Shapes are distances in field pixels. What stands is drawn from the front, as creatures are.
#include "lib/fragment.glsl"
#include "lib/noise.glsl"
#include "lib/shapes.glsl"

// Height, brightness (below zero it glows) and moss, times the cover in w.
vec4 relief = vec4(0.0);

// Dressed stone is paler than the ground, so that it stands out.
const float PALLOR = 1.55;

void lay(float cover, float height, float tone, float moss) {
    relief = mix(relief, vec4(height, tone * (tone > 0.0 ? PALLOR : 1.0), moss, 1.0), cover);
}

float roughness() { return cloudy(field / 5.0, 3); }

// Of something `tall` that stands at the origin of `p`.
void cast_shadow(vec2 p, float half_width, float tall) {
    lay(0.8 * fade(-3.0, 5.0, segment(p, vec2(0.0), vec2(0.62, -0.36) * tall) - half_width), 5.0, 0.02, 0.0);
}

// A fluted column, snapped off at `tall`.
void column(vec2 p, float radius, float tall, float rough) {
    lay(inside(rounded_box(p - vec2(0.0, -2.0), vec2(radius + 3.0, radius * 0.8 + 1.0), 1.0)), 7.0, 0.3, 0.0);
    lay(inside(rounded_box(p - vec2(0.0, 1.0), vec2(radius + 3.0, radius * 0.7), 1.0)), 8.0, 1.1 * rough + 0.5, 0.0);
    float across = clamp(p.x / radius, -1.0, 1.0), bulge = sqrt(1.0 - across * across) * radius * 0.5;
    float up = p.y + bulge, top = tall + (noise(vec2(p.x * 0.35, tall)) - 0.5) * 5.0;
    float flutes = 0.8 + 0.2 * sin(asin(across) * 9.0), drums = 0.55 + 0.45 * smoothstep(0.0, 0.12, fract(up / 11.0));
    float tone = (1.25 - 1.0 * across) * flutes * drums * (0.55 + 0.9 * rough) * (0.6 + 0.6 * up / tall);
    lay(inside(max(abs(p.x) - radius, max(-up, p.y - top))), 9.0, tone, fade(0.0, 12.0, up) * rough);
    lay(inside(oval(vec2(p.x, p.y - top), vec2(radius, radius * 0.5))), 9.0 + rough * 4.0, 1.5 + rough, 0.0);
}
