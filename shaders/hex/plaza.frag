#version 330
// The rings of paving about the Gate.
#include "hex/paint.glsl"

const float COURSE = 7.0;

void main() {
    float radius = length(local) * size, course = floor(radius / COURSE), count = course * 5.0 + 2.0;
    float around = clock_angle(turned(local, course)) * count, luck = fract(floor(around) * 0.618 + course * 0.37);
    vec4 rock = stone(field * 3.0);
    float joint = min((0.5 - abs(fract(radius / COURSE) - 0.5)) * COURSE, (0.5 - abs(fract(around) - 0.5)) * TAU * radius / count);
    float rim = (course + 1.0) * COURSE / size, whole = inside(0.45 - joint + (rock.a - 0.5));
    float cover = step(rim, 1.0) * step(smoothstep(0.7, 1.05, rim), luck) * max(whole, step(rim, 0.72));
    paint(color.rgb * (0.1 + 0.9 * whole) * (0.4 + 0.4 * luck) * (0.4 + rock.a), cover, 0.0);
}
