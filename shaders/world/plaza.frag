#version 330
// Carves the rings of paving about the Gate into the relief. They crumble towards the rim.
#include "lib/fragment.glsl"
#include "lib/noise.glsl"

const float COURSE = 17.0;

void main() {
    float radius = length(local) * size;
    float course = floor(radius / COURSE);
    float count = course * 5.0 + 4.0;
    float around = clock_angle(turned(local, course)) * count;
    float luck = hash(vec2(floor(around) * 7.0, course * 13.0));
    float rough = cloudy(field / 9.0, 3);
    float joint = min((0.5 - abs(fract(radius / COURSE) - 0.5)) * COURSE, (0.5 - abs(fract(around) - 0.5)) * TAU * radius / count);
    float whole = smoothstep(0.2, 2.2, joint + (rough - 0.5) * 1.6);
    float rim = (course + 1.0) * COURSE / size;
    float cover = step(rim, 1.0) * step(smoothstep(0.65, 1.15, rim), luck + 0.05);
    cover *= mix(1.0, smoothstep(0.0, 1.0, joint), step(0.65, rim));
    vec3 relief = vec3(3.5 + whole * (1.5 + luck) + rough * 2.0, (0.12 + 0.88 * whole) * (0.5 + 0.35 * luck) * (0.7 + 0.6 * rough), 0.0);
    result = vec4(relief * cover, cover);
}
