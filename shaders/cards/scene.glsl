// What the landscapes share. A card's window is 2 wide and about 1.2 high about (0, 0), and y runs up.
// pigment: the colour of the light, and how far it takes over the sky. motif: the top left and bottom right in view.
// recipe: a variant, whether something stands in front, and a seed.
#include "cards/coat.glsl"
#include "lib/noise.glsl"
#include "lib/shapes.glsl"

#define VARIANT recipe.x
#define STAGED recipe.y
#define SEED recipe.z

float texel;

vec2 scene_point() {
    vec2 p = mix(motif.xy, motif.zw, across_coat);
    texel = abs(dFdx(p.x));
    return p;
}

float within(float distance) { return clamp(0.5 - distance / texel, 0.0, 1.0); }

float wave(float x, float salt) { return noise(vec2(x, salt * 7.7 + SEED)); }

// A rolling skyline about zero.
float hills(float x, float salt) { return wave(x, salt) + 0.35 * wave(x * 2.7, salt + 3.0) - 0.675; }

// The light of the scene, turned towards that of its card.
vec3 mood(vec3 color) {
    return mix(color, pigment.rgb * (0.12 + 1.15 * dot(color, vec3(0.33, 0.5, 0.17))), pigment.a);
}

vec3 sky(vec2 p, vec3 high, vec3 low, vec3 light, vec2 sun, float clouds) {
    vec3 color = mix(low, high, smoothstep(-0.12, 0.7, p.y)) * mix(1.0, 0.5, smoothstep(0.6, 1.3, p.y));
    float far = length(p - sun);
    vec2 cell = floor(p * 17.0);
    float star = wane(0.02, 0.1, length(fract(p * 17.0) - 0.2 - 0.6 * hash2(cell + SEED)));
    color += star * step(0.72, hash(cell + 3.0)) * smoothstep(0.25, 0.8, p.y) * 0.7;
    color += light * 0.5 * exp(-far * 3.4);
    color = mix(color, mix(light, vec3(1.0), 0.65), within(far - 0.085) * (1.0 - STAGED));
    vec2 q = vec2(p.x * 1.3, p.y * 4.6) + SEED;
    float cloud = cloudy(q, 4), below = cloudy(q - vec2(0.0, 0.3), 4);
    vec3 lit = mix(high * 0.85, mix(low, light, 0.6), clamp(0.35 + (cloud - below) * 4.5, 0.0, 1.0));
    color = mix(color, lit, smoothstep(0.62 - clouds * 0.2, 0.7 - clouds * 0.17, cloud) * smoothstep(0.0, 0.3, p.y) * 0.85);
    return mood(color);
}

// A fir with its foot at the origin and a height of 1.
float fir(vec2 p) {
    float bough = fract(p.y * 5.0 - abs(p.x) * 1.6);
    float crown = max(abs(p.x) - (1.0 - p.y) * 0.27 * (1.12 - 0.5 * bough), 0.1 - p.y) * 0.85;
    return max(min(crown, max(abs(p.x) - 0.025, p.y - 0.3)), p.y - 1.0);
}

// A row of firs on rolling ground, lit from the right.
vec3 firs(vec3 color, vec2 p, float ground, float height, float salt, vec3 shade, vec3 light) {
    float spacing = height * 0.3, column = floor(p.x / spacing);
    for (int each = -1; each <= 1; each++) {
        vec2 chance = hash2(vec2(column + float(each), salt + SEED));
        float x = (column + float(each) + 0.2 + 0.6 * chance.x) * spacing, size = height * (0.65 + 0.5 * chance.y);
        vec2 q = (p - vec2(x, ground + 0.1 * hills(x * 1.5, salt) - 0.12 * size)) / size;
        float lit = smoothstep(-0.02, 0.14, q.x) * smoothstep(0.1, 0.7, q.y) * (0.45 + 0.55 * fract(q.y * 5.0 - abs(q.x) * 1.6));
        color = mix(color, mix(shade, light, lit), within(fir(q) * size));
    }
    return mix(color, shade, within(p.y - ground - 0.1 * hills(p.x * 1.5, salt)));
}

// A mountain with a ragged spine, whose right side is lit. Above `snowline` it is white.
vec3 peak(vec3 color, vec2 p, vec2 top, float slope, vec3 shade, vec3 light, vec3 haze, float snowline) {
    vec2 q = p - top;
    float rough = cloudy(p * vec2(7.0, 4.0) + top * 31.0 + SEED, 4) - 0.5;
    float edge = q.y + abs(q.x) * slope + (wave(p.x * 9.0, top.x) - 0.5) * 0.11 * smoothstep(0.0, 0.2, abs(q.x));
    float spine = q.x - (wave(q.y * 8.0, top.x + 2.0) - 0.6) * 0.36 * sqrt(abs(q.y));
    float gully = noise(vec2(q.x / (0.16 - min(q.y, 0.0)) * 7.0 + rough * 3.0, q.y * 3.0 + top.x * 9.0));
    float lit = mix(0.2 * smoothstep(0.55, 0.62, gully), 1.0 - 0.5 * smoothstep(0.56, 0.62, gully), within(-spine));
    float snow = within(snowline - p.y + rough * 0.3 - (gully - 0.5) * 0.16);
    vec3 rock = mix(mix(shade, light, lit), mix(rgb(0x8593c9), rgb(0xfff3ea), lit), snow);
    return mix(color, mix(rock, haze, smoothstep(0.22, 0.95, -q.y)), within(edge * 0.7));
}

// Blades of grass or reeds along the bottom.
float blades(vec2 p, float ground, float height, float spacing) {
    float cover = 0.0, up = (p.y - ground) / height;
    for (int each = -2; each <= 2; each++) {
        float column = floor(p.x / spacing) + float(each);
        vec2 chance = hash2(vec2(column, SEED + ground));
        float share = up / (0.4 + 0.6 * chance.y), x = (column + 0.5 + (chance.x - 0.5) * 3.4 * share * share) * spacing;
        cover = max(cover, within(abs(p.x - x) - spacing * 0.3 * (1.0 - share)) * step(share, 1.0));
    }
    return cover;
}

// Fireflies, embers or pollen.
float motes(vec2 p, float density) {
    vec2 cell = floor(p * 6.0), chance = hash2(cell + SEED + 5.0);
    float far = length(fract(p * 6.0) - 0.25 - 0.5 * chance);
    return step(hash(cell + SEED + 17.0), density) * (wane(0.02, 0.05, far) + 0.3 * wane(0.0, 0.24, far));
}

// The last touches. Behind a figure the scene steps back, and lends it a halo and a place to stand.
vec4 varnished(vec3 color, vec2 p, vec3 turf) {
    if (STAGED > 0.5) {
        color = mix(color, mood(color), 0.45) * 0.8;
        vec2 q = p - vec2(0.0, 0.05);
        float rays = 0.7 + 0.3 * noise(normalize(q + 1e-5) * 6.0 + SEED);
        color += pigment.rgb * 0.42 * rays * exp(-dot(q, q) * 4.5);
        float knoll = p.y + 0.36 + 0.3 * p.x * p.x + 0.03 * hills(p.x * 5.0, 9.0);
        vec3 soil = turf * (0.5 + 0.35 * cloudy(p * vec2(7.0, 26.0), 3)) + pigment.rgb * 0.3 * exp(knoll * 16.0 - p.x * p.x * 2.0);
        color = mix(color, soil, within(knoll));
    }
    color *= 0.95 + 0.1 * cloudy(vec2(p.x * 22.0 + p.y * 30.0, p.y * 70.0 - p.x * 26.0), 2);
    vec2 corner = across_coat - 0.5;
    return vec4(color * (1.06 - 0.7 * dot(corner, corner)), 1.0);
}
