#version 330
// One part of a drawing, which is turned about its own centre. Its kind carries an eighth of its angle.
#include "ui/placing.glsl"

out vec2 spot;  // on the canvas

void main() {
    float kind = round(timing.w), angle = (timing.w - kind) * 8.0;
    vec2 centre = (placement.xy + placement.zw) * 0.5;
    spot = centre + mat2(cos(angle), sin(angle), -sin(angle), cos(angle)) * (placed(kind) - centre);
    gl_Position = on_screen(spot);
}
