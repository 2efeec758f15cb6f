#version 330
// The portrait of a model that stands still.
#include "lib/fragment.glsl"
#include "bodies/portrait.glsl"

void main() {
    float rim;
    vec4 body = portrayed(color.rgb, rim);
    result = vec4(for_target(body.rgb * max(color.a, 1.0)), 1.0) * body.a * min(color.a, 1.0) * (1.0 - age * age);
}
