#version 330
// Wildfire: fireballs that bound along a fuse in arches, and leave a flame wherever they land.
#include "links/link.glsl"
#include "links/fire.glsl"

const float HOPS_PER_SECOND = 1.5;

void main() {
    vec2 p = on_link();
    vec3 hop = piece(25.0);
    float across = hop.x / hop.z * 2.0, height = 11.0 + 3.0 * FLARE;
    float slope = 4.0 * height * across / hop.z;
    float off_arch = abs(p.y - height * (1.0 - across * across)) * inversesqrt(1.0 + slope * slope);
    // A fireball is over every other arch, and its trail cools behind it.
    float head = mod(time * HOPS_PER_SECOND + luck() - hop.y + 0.5, 2.0) - 0.5;
    float behind = mod(head - across * 0.5 - 0.5, 2.0), trail = fade(0.0, 1.3, behind);
    float arch = inside(off_arch - 0.55 - 1.4 * trail * trail);
    float at = clamp(head * 2.0 - 1.0, -1.4, 1.4);
    float ball = length(vec2(hop.x - at * hop.z * 0.5, p.y - height * max(1.0 - at * at, 0.0))) - 2.5;

    vec2 foot = vec2(abs(hop.x) - hop.z * 0.5, p.y);
    foot.x += 0.25 * foot.y * sign(hop.x) * sin(time * 8.0 + floor(hop.y + 0.5 + hop.x / hop.z + 0.5) * 2.0 - foot.y * 0.4);
    float tuft = taper(foot, vec2(0.0, -1.0), vec2(0.0, 8.0), 3.4, 0.0);
    float fuse = inside(abs(p.y) - 0.8) * (0.75 + 0.35 * sin(p.x * 1.3 - time * 9.0));

    vec3 ember = color.rgb * vec3(1.0, 0.42, 0.3);
    vec3 light = ember * (haze(off_arch, 5.0) * 0.14 * trail + haze(ball, 6.0) * 0.35 + haze(tuft, 5.0) * 0.15 + fuse * 0.8);
    light = mix(light, mix(ember * 0.95, color.rgb * 1.3, trail), arch);
    light = mix(light, fire(ember, 0.2 - tuft * 0.36), inside(tuft));
    light = mix(light, color.rgb * 1.3 + 0.9 * inside(ball + 1.0), inside(ball));
    emit_link(light, max(arch, inside(min(ball, tuft))));
}
