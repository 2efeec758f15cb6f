#version 330
// Wildfire's burn: three small flames that chase one another round a creature.
#include "lib/fragment.glsl"
#include "lib/shapes.glsl"
#include "links/fire.glsl"

void main() {
    float flames = 99.0, tall = min(0.42 * size, 11.0);
    for (float flame = 0.0; flame < 3.0; flame++) {
        vec2 p = (local - heading(time * 2.2 + seed + flame * TAU / 3.0) * vec2(0.72, 0.52)) * size;
        p.x += 0.2 * p.y * sin(time * 9.0 + flame * 2.0 - p.y * 0.5);
        flames = min(flames, taper(p, vec2(0.0), vec2(0.0, tall), tall * 0.3, 0.0));
    }
    emit(fire(color.rgb, 0.25 - flames * 0.35) * inside(flames), inside(flames - 0.6));
}
