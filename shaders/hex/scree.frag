#version 330
// The broken stone about a peak.
#include "hex/slab.glsl"

void main() {
    vec4 rock = stone(field * vec2(1.9, 2.5));
    paint_slab(local * size, color.rgb * (0.2 + rock.g * 1.3), rock.a);
}
