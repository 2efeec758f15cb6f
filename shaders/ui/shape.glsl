// A box, a line or an edge glow.
#include "ui/canvas.glsl"

flat in vec4 form;  // the corner's radius, how steeply it is shaded, and one over the outer and the inner glow's reach

vec4 shape() {
    vec2 step_across = dFdx(local), outside = abs(local) - half_size;
    float sharpness = inversesqrt(dot(step_across, step_across));
    float edge = length(max(outside, 0.0)) + min(max(outside.x, outside.y), 0.0) - form.x;
    float within = clamp(style.x - edge * sharpness, 0.0, 1.0);
    float on_border = clamp(0.5 + (edge + style.y) * sharpness, 0.0, 1.0);
    float near = max(1.0 - max(edge * form.z, -edge * form.w), 0.0);
    near *= near;
    // A little lighter at the top, as if lit from the sky.
    float body = within * near * (1.0 - border.a * on_border);
    return fill * body * vec4(vec3(1.0 - local.y * form.y), 1.0) + border * mix(near * style.z, on_border, within);
}
