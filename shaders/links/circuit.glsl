// What a Circuit's shaders start from. `local` is field pixels from its heart, the point that is equally far from
// its three Links, and `size` is how far that is. color.a is 1 while it is live, and less while it is dark.
#include "lib/fragment.glsl"
#include "lib/noise.glsl"

#define CHARGED params.w  // 1 while an Overload is aimed, or while it is only planned

// Field pixels inside each of the three Links.
vec3 depths() {
    return size - vec3(dot(local, heading(params.x)), dot(local, heading(params.y)), dot(local, heading(params.z)));
}

// Field pixels inside the nearest.
float depth() {
    vec3 each = depths();
    return min(each.x, min(each.y, each.z));
}

// Field pixels along the nearest, anticlockwise.
float along_edge() {
    vec3 each = depths();
    float outward = each.x <= depth() ? params.x : each.y <= depth() ? params.y : params.z;
    return dot(local, heading(outward + TAU / 4.0));
}

// It shows where it is brighter than the land and than any other Circuit, and adds to neither.
void emit_circuit(vec3 light) { result = vec4(for_target(light), 0.0); }
