// Distance-field glyphs.
uniform sampler2D heading_font;
uniform sampler2D body_font;
uniform sampler2D strong_font;

// How far inside the letter this is, in texels of the font's page.
float glyph_depth(vec2 uv, float page) {
    float value = page < 0.5 ? textureLod(heading_font, uv, 0.0).a
                : page < 1.5 ? textureLod(body_font, uv, 0.0).a
                             : textureLod(strong_font, uv, 0.0).a;
    return (value - 0.5) * 8.0;
}

float texels_per_pixel(vec2 uv) { return max(abs(dFdx(uv.x)) * float(textureSize(heading_font, 0).x), 1e-4); }
