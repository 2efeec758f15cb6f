#version 330
// Any status that has no look of its own: three motes that circle a monster's feet.
#include "lib/fragment.glsl"
#include "lib/shapes.glsl"
#include "monsters/patterns.glsl"

void main() {
    float motes = 9.0;
    for (float each = 0.0; each < 3.0; each++) {
        vec2 at = heading(time * 2.0 + seed + each * TAU / 3.0) * vec2(0.75, 0.2) + vec2(0.0, FLOOR + 0.2);
        motes = min(motes, diamond(local - at, vec2(0.12, 0.18)) * size);
    }
    emit(color.rgb * inside(motes), inside(motes - 0.8));
}
