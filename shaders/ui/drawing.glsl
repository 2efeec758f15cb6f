// Any part of a drawing. They are few and small, so one shader can afford to draw every kind.
#include "lib/glyph.glsl"
#include "ui/shape.glsl"

uniform sampler2D icon_atlas;
uniform sampler2D picture;  // encoded for the screen, and multiplied by its alpha
uniform float inked;        // 0 leaves out text and icons, to show what lies behind them

vec4 part() {
    // Derivatives are undefined inside a branch.
    vec4 boxed = shape();
    float pixel = max(length(vec2(dFdx(local.x), dFdy(local.x))), 1e-7);
    if (style.w > BOX - 0.5) return boxed;
    if (abs(style.w - PICTURE) < 0.5) return fill * textureLod(picture, local, 0.0);
    if (style.w < ICON - 0.5) {
        float texels = pixel * float(textureSize(glyph_atlas, 0).x);
        return fill * inked * clamp(0.56 + glyph_depth(local) / texels, 0.0, 1.0);
    }
    float depth = (textureLod(icon_atlas, local, 0.0).r - 0.5) * 0.5 * (border.z - border.x);
    return fill * inked * clamp(0.5 + depth / pixel, 0.0, 1.0);
}
