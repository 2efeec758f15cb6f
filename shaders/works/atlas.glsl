// A picture of the atlas of models, for a fragment shader of the interface.
#include "works/cells.glsl"

// Ready to blend into the window.
vec4 atlas_on_screen(vec2 place) {
    vec4 ink = texture(model_atlas, atlas_uv(place), SHARPENING);
    return vec4(min(ink.rgb * 1.414, 1.0), ink.a);
}
