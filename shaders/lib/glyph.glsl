// Distance-field glyphs.
uniform sampler2D glyph_atlas;

// How far inside the letter this is, in texels of the atlas.
float glyph_depth(vec2 uv) { return (textureLod(glyph_atlas, uv, 0.0).r - 0.5) * 8.0; }

float texels_per_pixel(vec2 uv) { return max(abs(dFdx(uv.x)) * float(textureSize(glyph_atlas, 0).x), 1e-4); }
