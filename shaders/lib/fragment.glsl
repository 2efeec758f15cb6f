// The fragment side of an instance.
#include "lib/frame.glsl"
#include "lib/display.glsl"

in vec2 local;        // -1 to 1 across the quad
in vec2 field;        // field pixels
flat in vec4 color;   // linear colour, and strength
flat in vec4 params;  // each shader says what it reads here
flat in float size;   // field pixels from the centre to the edge
flat in float age;    // 0 to 1 over an effect's life
flat in float seed;
flat in float own_time;

// So that whatever a shader moves by the clock stands still on a stunned unit, and goes on from there.
#define time own_time

out vec4 result;

// Adds `light` after hiding `cover` of what lies behind.
void emit(vec3 light, float cover) {
#if HDR
    result = vec4(light, cover);
#else
    // The window adds encoded colours, which would make haloes loud and burn overlaps to white. So light is
    // encoded as if on dim ground, and the brighter it is the more it covers.
    float ground = 0.14 * (1.0 - cover);
    light = for_target(light + ground * ground) - ground;
    result = vec4(light, max(cover, 0.8 * max(light.r, max(light.g, light.b))));
#endif
}

// How much of this pixel is inside a shape, given the distance to its edge in field pixels.
float inside(float distance) { return clamp(0.5 - distance / pixel, 0.0, 1.0); }

float ring(float radius, float at, float half_width) { return inside(abs(radius - at) - half_width); }

// 0 to 1, clockwise from the top. The nudge is for the centre, where atan is undefined.
float clock_angle(vec2 p) { return fract(atan(p.x, p.y + 1e-9) / TAU); }
