// Reads the atlas of models that stormgate/render/atlas.py keeps. A place in it is counted in cells.
// It holds the root of half the light, times the cover. What is brighter than LIT_AT_MOST glows by itself.
uniform sampler2D model_atlas;

const float ATLAS_COLUMNS = 8.0;
const float SHARPENING = -0.4;  // a lean to the finer level, which keeps small pictures crisp
const float LIT_AT_MOST = 0.8;

vec2 atlas_uv(vec2 place) {
    vec2 texels = vec2(textureSize(model_atlas, 0));
    return place * vec2(1.0, texels.x / texels.y) / ATLAS_COLUMNS;
}
