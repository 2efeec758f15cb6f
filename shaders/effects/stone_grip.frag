#version 330
// Rampart's grip: fangs of stone burst from the ground about the enemy, hold it, and sink again.
#include "lib/fragment.glsl"
#include "lib/noise.glsl"
#include "lib/shapes.glsl"

const vec3 STONE = vec3(0.36, 0.38, 0.3);

vec3 light = vec3(0.0);
float cover = 0.0;

// One to each side. Its left face catches the sky, and a green seam runs up its ridge.
void fangs(vec2 root, float lean, float reach) {
    vec2 p = turned(vec2(abs(local.x), local.y) - root, -lean);
    float stone = max(diamond(p, vec2(0.2, reach + 0.001)), -p.y - 0.07 + abs(p.x) * 0.4) * size;
    vec3 face = STONE * (p.x * local.x < 0.0 ? 1.15 : 0.3) * (0.55 + p.y + 0.4 * noise(p * 16.0 + seed));
    face = mix(face, color.rgb, inside(abs(p.x) * size - 0.3) * fade(0.0, reach + 0.001, p.y));
    float shown = smoothstep(0.0, 0.1, reach);
    light = mix(light, face * inside(stone), inside(stone - 1.0) * shown);
    cover = max(cover, inside(stone - 1.0) * shown);
}

void main() {
    float risen = smoothstep(0.0, 0.09, age) * fade(0.82, 1.0, age);
    float crater = length((local + vec2(0.0, 0.24)) * vec2(1.0, 1.9));
    light = color.rgb * (ring(crater * size, 0.85 * size, 0.7) * 0.7 + 0.14 * fade(0.5, 0.95, crater)) * risen;
    fangs(vec2(0.24, 0.05), 0.1, 0.85 * risen);
    fangs(vec2(0.58, -0.14), 0.16, 0.85 * risen);
    fangs(vec2(0.62, -0.42), -0.2, 0.5 * risen);
    fangs(vec2(0.24, -0.66), 0.1, 0.36 * risen);
    emit(light, cover);
}
