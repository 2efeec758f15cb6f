// An element's aura: a ring about the Gate or a mastered Conduit, or, with an age, a burst.
#include "lib/fragment.glsl"
#include "lib/noise.glsl"

// 0 at the ring's inner edge and 1 at the quad's. A burst swells from the centre.
float aura_height() {
    float left = 1.0 - age, swell = age > 0.0 ? 1.0 - 0.75 * left * left * left : 1.0;
    return (length(local) / swell - 0.6) / 0.4;
}

// How many flames or shards go round, so that they keep about the same width at any size.
float aura_count(float width) { return floor(sqrt(size) * 14.0 / width); }

vec2 outward() { return local / max(length(local), 1e-4); }

void emit_aura(vec3 light, float cover) {
    float height = aura_height();
    float shown = smoothstep(-0.12, 0.02, height) * fade(0.85, 1.0, height) * fade(0.35, 1.0, age) * color.a;
    emit(light * shown, cover * min(shown, 1.0));
}
