#version 330
// The Overload: a pillar that races up its column, wound with lightning, and then tears into threads. See beam.vert.
#include "lib/fragment.glsl"

#include "lib/noise.glsl"

void main() {
    float along = local.x * params.z, left = 1.0 - age, front = (age * 9.0 + 0.12) * params.y;
    float tip = sqrt(clamp((front - along) / 110.0, 0.0, 1.0)) * smoothstep(-2.0, 6.0, along) * fade(0.0, 40.0, along - params.y);
    float flow = noise(vec2(local.y * 7.0 + seed, along * 0.008 - age * 9.0));
    float girth = tip * (0.72 + 0.2 * fade(0.0, 70.0, along)) * fade(0.35, 1.15, age), across = abs(local.y) / (girth + 0.001);
    float body = fade(0.85, 1.0, across + (flow - 0.5) * 0.25) * smoothstep(age * 1.3 - 0.55, age * 1.3 - 0.35, flow);
    float core = fade(0.0, 0.34, across + (0.5 - flow) * 0.45 + age * age * 0.5);
    float arcs = 0.0;
    for (float strand = 0.0; strand < 2.0; strand++) {
        float stray = cloudy(vec2(along * 0.022 + strand * 31.0, floor(age * 14.0) * 3.0 + seed), 2 + HDR) - 0.5;
        arcs += exp(-abs(local.y - (strand - 0.5) * 1.1 - stray * 0.9) * size * 0.7);
    }
    float rings = inside(abs(fract((along + local.y * local.y * 22.0) / 90.0 - age * 4.0) - 0.5) * 90.0 - 1.0) * fade(0.8, 1.0, abs(local.y));
    vec3 light = color.rgb * (body * (0.12 + 0.5 * flow * flow + 0.35 * smoothstep(0.7, 0.95, across)) + (arcs + rings * 0.6) * tip * left);
    emit(light + vec3(1.3, 1.15, 0.7) * (core * body + arcs * arcs * tip * left * 0.5), body * 0.45);
}
