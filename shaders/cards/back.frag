#version 330
// The back of every card: the Gate, amid a lattice of hexes. pigment: the colour of its light.
#include "cards/stock.glsl"

void main() {
    vec2 p = card_point(), period = vec2(22.52, 13.0);
    float edge = rounded_box(p, HALF_CARD - 0.6, 6.0), far = length(p), angle = atan(p.y, p.x + 1e-6);
    float lattice = min(hexagon(mod(p, period) - period * 0.5, 6.5), hexagon(mod(p + period * 0.5, period) - period * 0.5, 6.5));
    vec3 field = mix(rgb(0x22306e), rgb(0x0d1030), smoothstep(10.0, 80.0, far)) * (0.8 + 0.4 * cloudy(p * 0.06, 3));
    field += pigment.rgb * (0.3 * within(-lattice - 0.3) + 0.3) * exp(-far * 0.028);
    float bolt = abs(p.x + (noise(vec2(abs(p.y) * 0.2, 4.0)) - 0.5) * 9.0 * sign(p.y));
    field += (pigment.rgb * 0.6 * exp(-bolt * 0.45) + wane(0.2, 0.7, bolt)) * wane(44.0, 62.0, abs(p.y));
    vec4 color = vec4(field, 1.0);
    float spikes = min(diamond(p, vec2(41.0, 9.0)), diamond(p, vec2(9.0, 43.0))), shield = hexagon(p.yx, 27.0);
    color = moulding(mix(color, vec4(GILT * 0.55, 1.0), within(spikes)), spikes, 0.6, GILT);
    color = moulding(mix(color, vec4(rgb(0x141838), 1.0), within(shield)), shield, 1.3, GILT);
    float swirl = smoothstep(-0.8, 0.9, sin(angle * 3.0 + far * 0.42));
    vec3 portal = mix(vec3(1.0), mix(rgb(0x123c9a), pigment.rgb, swirl), smoothstep(0.0, 11.0, far)) * (1.0 - 0.5 * smoothstep(13.0, 20.0, far));
    color = moulding(mix(color, vec4(portal, 1.0), within(far - 20.0)), far - 20.0, 1.1, GILT);
    vec2 corner = abs(p);
    color = moulding(color, max(edge + 7.0, 9.0 - length(corner - HALF_CARD + 7.0)), 0.35, GILT * 0.8);
    result = moulding(color, edge + 1.7, 1.2, GILT * 0.9) * within(edge);
}
