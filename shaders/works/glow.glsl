// A shaded quad on a tower, a building or a site.
#include "lib/fragment.glsl"

#define RECOIL params.w  // 1 as its tower fires, falling to 0

// Where a circle that lies on the ground is 1 across.
vec2 on_ground() { return local * vec2(1.0, 1.0 / 0.62); }

// `light` and `cover` are for a thing that stands whole: they fade as it rises and sinks.
void emit_glow(vec3 light, float cover) { emit(light * color.a * (1.0 + RECOIL), cover * color.a); }
