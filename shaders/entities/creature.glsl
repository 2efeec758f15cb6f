// What every creature's shader is given.
#include "lib/fragment.glsl"
#include "lib/lighting.glsl"
#include "lib/noise.glsl"
#include "lib/shapes.glsl"

#define WALKED params.x   // field pixels, so that its gait stops when it does
#define FACING params.y   // -1 for left to 1 for right
#define STRUCK params.z   // 1 when hit, falling to 0
#define WOUNDS params.w   // 0 at full health, 1 at none
// color.a is how solid it is. A dying creature is drawn with `age` running from 0 to 1.

// The edge of anything corrupt. A prestige tier shifts `color` but not this, so a foe never passes for an element.
const vec3 BLIGHT = vec3(1.0, 0.02, 0.05);

float covered(float distance) { return inside(distance * size); }

void emit_creature(vec3 light, float cover, float shadow) {
    // Its veins and edges flash white, not its body: under steady fire a grey creature would melt into the stone.
    light += (smoothstep(0.25, 0.8, max(light.r, light.b)) * 0.6 + 0.025 * cover) * STRUCK * STRUCK;
    // Folded stripes, since every living creature pays for this too, and noise is dear.
    vec2 folds = abs(fract(local * 2.3 + abs(fract(local.yx * 1.7 + seed * 0.37) - 0.5) * 1.6) - 0.5);
    float grain = (folds.x + folds.y) * 0.8 + 0.1;
    float left = smoothstep(age - 0.08, age, grain);
    float embers = step(0.001, age) * fade(0.0, 0.16, abs(grain - age)) * cover;
    emit((light * left + color.rgb * embers * 2.0) * color.a, max(cover, shadow) * left * color.a);
}
