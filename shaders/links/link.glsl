// What every attuned Link starts from. It runs from left to right, so its +y side is the upper one.
// color.a is 1 while it is live, more as it flares, and less as it goes dark or while it is only planned.
#include "lib/fragment.glsl"
#include "lib/noise.glsl"
#include "lib/shapes.glsl"

#define FLARE params.x      // 1 as an enemy crosses, falling to 0
#define STRUCK_AT params.y  // where that was, in field pixels from the middle
#define WOVEN params.z      // 0 to 1 as it grows from both ends
#define SLOPE params.w      // radians from level
#define LENGTH seed

const float TERMINAL = 10.0;  // from the middle of the Conduit, so that its core stays in sight
const float SHADE = HDR == 1 ? 0.86 : 0.62;  // low quality blends encoded colours, where less does as much

// Field pixels from the Link's middle: along it, and across it.
vec2 on_link() { return vec2(local.x - LENGTH * 0.5, local.y * size); }

// From the middle to a terminal.
float half_span() { return max(LENGTH * 0.5 - TERMINAL, 4.0); }

// 1 along most of it, narrowing to 0 over that many pixels at each end.
float girth(float narrowing) { return smoothstep(-0.2 * narrowing, narrowing, half_span() - abs(on_link().x)); }

// The flare, where the enemy crossed.
float surge() { return FLARE * fade(0.0, 46.0, abs(on_link().x - STRUCK_AT)); }

// Differs between Links.
float luck() { return fract(LENGTH * 0.37) * 40.0; }

// Cuts the span into whole pieces of about that length: x from this piece's middle, its number, its length.
vec3 piece(float about) {
    float pitch = 2.0 * half_span() / max(round(2.0 * half_span() / about), 1.0);
    float along = (on_link().x + half_span()) / pitch;
    return vec3((fract(along) - 0.5) * pitch, floor(along), pitch);
}

// A soft glow about a shape, given the distance to its edge. Low quality has no bloom, so it gets more.
float haze(float distance, float reach) {
    float near = fade(-reach * 0.3, reach, distance) * fade(0.75, 1.0, abs(local.y));
    return near * near * (HDR == 1 ? 1.0 : 1.5);
}

// Adds what all Links share: a shade that parts it from a Ley Line, a terminal at each end, and its growing.
void emit_link(vec3 light, float cover) {
    vec2 p = on_link();
    float from_end = half_span() - abs(p.x), ahead = from_end - WOVEN * (half_span() + 12.0);
    float shown = smoothstep(-1.0, 2.0, from_end) * fade(-8.0, 0.0, ahead);
    light *= shown;
    cover = max(cover, SHADE * fade(0.3, 0.9, abs(local.y)) * girth(14.0)) * shown;
    float spark = fade(0.0, 9.0, length(vec2(ahead + 4.0, p.y * 1.3))) * step(WOVEN, 0.999);
    light += (color.rgb + 0.6) * spark * spark * 2.0;

    float terminal = diamond(vec2(from_end - 1.0, p.y), vec2(3.6, 3.0));
    light = mix(light, (color.rgb * 0.8 + 0.3 * inside(terminal + 1.0)) * inside(terminal), inside(terminal - 1.2));
    float strength = color.a * (1.0 - age);
    emit(light * strength, max(cover, inside(terminal - 1.2)) * min(strength, 1.0));
}
