// A card is 100 wide and 140 high about (0, 0), and y runs down. cards/faces.py letters it by the same measures.
#include "cards/coat.glsl"
#include "lib/noise.glsl"
#include "lib/shapes.glsl"

const vec2 HALF_CARD = vec2(50.0, 70.0);
const vec3 GILT = vec3(1.0, 0.84, 0.42);

float texel;

vec2 card_point() {
    vec2 p = (across_coat * 2.0 - 1.0) * HALF_CARD;
    texel = abs(dFdx(p.x));
    return p;
}

float within(float distance) { return clamp(0.5 - distance / texel, 0.0, 1.0); }

// A raised band along an edge, lit from the top left. `edge` is the distance to its middle.
vec4 moulding(vec4 under, float edge, float half_width, vec3 metal) {
    vec2 slope = vec2(dFdx(edge), dFdy(edge)) / texel;
    float lit = dot(slope, vec2(-0.5, 0.86)) * clamp(edge / half_width, -1.0, 1.0);
    under = mix(under, vec4(0.01, 0.01, 0.03, 1.0), 0.8 * within(abs(edge) - half_width - 0.45));
    return mix(under, vec4(metal * (0.86 + 0.42 * lit) + 0.3 * max(lit - 0.3, 0.0), 1.0), within(abs(edge) - half_width));
}
