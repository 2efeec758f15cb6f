#version 330
// Magma: a thick, slow river of lava that bulges as it flows, under plates of crust.
#include "links/link.glsl"
#include "links/lava.glsl"

const float FLOW = 7.0;  // field pixels in a second

void main() {
    vec2 p = on_link();
    float along = p.x - time * FLOW + luck() * 9.0;
    p.y -= 1.2 * sin(along * 0.09) * girth(16.0);
    float bank = 6.2 + 1.1 * sin(along * 0.21 + sign(p.y)) + 0.6 * sin(along * 0.47 - sign(p.y) * 2.0) + 3.0 * surge();
    float edge = abs(p.y) - bank * mix(0.3, 1.0, girth(14.0));
    float heat = 0.42 + 0.22 * sin(along * 0.06 - time * 1.3) + 0.5 * surge();

    vec3 river = lava(color.rgb, vec2(along / 10.0, p.y / 7.0), heat);
    // A bright current winds down its middle.
    float current = abs(p.y - 2.2 * sin(along * 0.16) * girth(14.0)) - 0.8 - 0.6 * sin(along * 0.11 - time * 2.0);
    river = mix(river, color.rgb * vec3(1.1, 1.6, 1.0) + vec3(0.1, 0.45, 0.03) * fade(-0.8, 0.4, current), fade(0.0, 1.3, current));
    river = mix(river, color.rgb * 0.75, smoothstep(-1.1, -0.3, edge));
    emit_link(mix(color.rgb * haze(edge, 7.0) * 0.2, river, inside(edge)), inside(edge - 0.5));
}
