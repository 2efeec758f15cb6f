#version 330
// Stars that circle over whatever is stunned. They pass behind their ring smaller and dimmer.
#include "lib/fragment.glsl"

const vec2 ORBIT = vec2(0.64, 0.22);

// Four points, with hollow sides.
float star(vec2 p, float radius) {
    p = abs(p) / radius;
    return (max(p.x, p.y) + 2.1 * min(p.x, p.y) - 1.0) * radius * 0.43;
}

void main() {
    vec2 p = turned(local, 0.14), on_ring = p / ORBIT;
    float spin = time * 4.5 + seed, off_ring = abs(length(on_ring) - 1.0) / length(on_ring / ORBIT) * length(on_ring) * size;
    // Brightest just behind each star.
    float wake = fract((atan(on_ring.y, on_ring.x + 1e-6) - spin) * 3.0 / TAU);
    vec3 light = color.rgb * inside(off_ring - 0.45) * (0.12 + 0.6 * wake * wake);
    float cover = 0.7 * inside(off_ring - 1.2);
    for (float each = 0.0; each < 3.0; each++) {
        vec2 way = heading(spin + each * TAU / 3.0), from_star = local - turned(way * ORBIT, -0.14);
        float shape = star(from_star, 0.33 - 0.06 * way.y) * size, outline = inside(shape - 0.8);
        vec3 own = color.rgb * (1.0 - 0.25 * way.y) + 0.6 * fade(0.0, 0.14, length(from_star));
        light = mix(light, own * inside(shape), outline);
        cover = max(cover, outline);
    }
    emit(light, cover);
}
