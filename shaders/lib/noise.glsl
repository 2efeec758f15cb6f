// Noise without textures or sines, so every driver gives much the same picture.

vec2 hash2(vec2 p) {
    vec3 q = fract(p.xyx * vec3(0.1377, 0.1193, 0.1531));
    q += dot(q, q.yzx + 27.61);
    return fract((q.xx + q.yz) * q.zy);
}

float hash(vec2 p) { return hash2(p).x; }

float noise(vec2 p) {
    vec2 cell = floor(p);
    vec2 blend = smoothstep(0.0, 1.0, p - cell);
    float below = mix(hash(cell), hash(cell + vec2(1, 0)), blend.x);
    float above = mix(hash(cell + vec2(0, 1)), hash(cell + vec2(1, 1)), blend.x);
    return mix(below, above, blend.y);
}

// Layers of ever finer noise, 0 to 1.
float cloudy(vec2 p, int layers) {
    float sum = 0.0, total = 0.0, weight = 1.0;
    for (int layer = 0; layer < layers; layer++) {
        sum += weight * noise(p);
        total += weight;
        p = mat2(1.7, 1.1, -1.1, 1.7) * p + 7.3;
        weight *= 0.5;
    }
    return sum / total;
}

// 1 along thin wandering lines, 0 between them.
float veins(vec2 p, float width) { return 1.0 - smoothstep(0.0, width, abs(cloudy(p, 2) - 0.5)); }
