#version 330
// A drawing that a fire eats from its foot upwards: first scorched, then aglow, then gone.
#include "lib/noise.glsl"
#include "ui/drawing.glsl"

uniform vec4 burn;  // its centre, how far its top is from there, and how much has burnt

in vec2 spot;

void main() {
    vec4 paint = part();
    vec2 p = (spot - burn.xy) / burn.z;
    float height = 0.5 - 0.5 * p.y + 0.55 * (cloudy(p * 3.2 + 11.0, 3) - 0.5);
    float ahead = height - mix(-0.5, 1.25, burn.w);
    vec3 scorched = paint.rgb * mix(vec3(0.1, 0.05, 0.03), vec3(1.0), smoothstep(0.04, 0.26, ahead));
    vec3 ember = mix(vec3(1.0, 0.9, 0.55), vec3(0.95, 0.35, 0.06), smoothstep(0.0, 0.035, ahead));
    vec3 color = mix(ember * paint.a, scorched, smoothstep(0.025, 0.075, ahead));
    result = vec4(color, paint.a) * smoothstep(-0.008, 0.004, ahead);
}
