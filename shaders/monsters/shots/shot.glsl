// What every shot's shader is given. It flies along +x, with its head at the middle of the quad.
#include "lib/fragment.glsl"
#include "lib/shapes.glsl"
#include "monsters/patterns.glsl"

#define ACCENT params.rgb  // a fusion's second element
#define FLOWN params.w     // field pixels, so that it spins and flickers only while it flies

// The streak behind it, that wide at its head. Two strands of the accent wind about it.
vec3 wake(float width) {
    float left = clamp(1.0 + local.x, 0.0, 1.0) * step(local.x, 0.0) * min(FLOWN / size, 1.0);
    float streak = fade(0.0, width * left + 0.001, abs(local.y));
    float strands = fade(0.0, 0.09 * left + 0.001, abs(abs(local.y) - abs(sin(local.x * 6.0 + FLOWN * 0.12)) * width * 0.85));
    return (color.rgb * streak * 0.8 + ACCENT * strands * 1.3) * left;
}

// A solid head, at that distance in the quad's units, over its wake.
void emit_shot(float head, vec3 light, vec3 behind) {
    float inked = inside(head * size - 0.6);
    emit(mix(behind * color.a, light * inside(head * size), inked), inked);
}
