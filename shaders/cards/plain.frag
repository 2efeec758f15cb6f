#version 330
// Fields of wheat under a wide sky, and one oak.
#include "cards/scene.glsl"

void main() {
    vec2 p = scene_point();
    vec3 haze = mood(rgb(0xf2d79a));
    vec3 color = sky(p, rgb(0x2f6aa8), rgb(0xffe2a0), rgb(0xfff0c0), vec2(-0.45, 0.2), 0.75);
    color = mix(color, mix(haze, rgb(0x6a8fa8), 0.65), within(p.y - 0.07 - 0.12 * hills(p.x * 1.6, 1.0)));
    for (int field = 0; field < 4; field++) {
        float near = float(field) / 3.0, side = float(field % 2) * 2.0 - 1.0;
        float edge = p.y + 0.36 * near * (0.6 + 0.4 * near) - 0.09 * hills(p.x * 1.1, float(field) + 4.0) - 0.05 * side * p.x;
        vec3 crop = field == 1 ? rgb(0x86ab48) : field == 2 ? rgb(0xe8b640) : field == 3 ? rgb(0xd19426) : rgb(0xc9bd6a);
        float furrow = sin((p.x + side * 0.5) / (0.24 - min(edge, 0.0) * 1.6) * (30.0 - 18.0 * near));
        crop *= (1.0 + edge * 1.3) * (0.95 + 0.07 * furrow) * (0.92 + 0.16 * noise(p * vec2(90.0, 30.0)));
        color = mix(color, mix(crop + 0.22 * exp(edge * 45.0), haze, 0.35 * (1.0 - near)), within(edge));
        if (field == 1) {
            vec2 q = p - vec2(0.52 + STAGED * 0.2, -0.12);
            color *= 1.0 - 0.35 * wane(-0.01, 0.01, oval(q - vec2(0.1, -0.01), vec2(0.2, 0.02)));
            color = mix(color, rgb(0x3a2a1e), within(taper(q, vec2(0.0), vec2(0.01, 0.2), 0.022, 0.012)));
            float leaves = cloudy(q * 17.0, 3), crown = oval(q - vec2(0.0, 0.26), vec2(0.23, 0.15)) + (0.5 - leaves) * 0.13;
            color = mix(color, mix(rgb(0x1f4a30), rgb(0x9cc24e), smoothstep(0.3, 1.0, leaves - q.x * 1.6 + (q.y - 0.26) * 1.6)), within(crown));
        }
    }
    color = mix(color, rgb(0xf5cd5a), blades(p, -0.64, 0.3, 0.03));
    for (int each = -1; each <= 1; each++) {
        float column = floor(p.x / 0.13) + float(each);
        vec2 chance = hash2(vec2(column, SEED)), foot = vec2((column + chance.x) * 0.13, -0.66);
        vec2 neck = foot + vec2(0.04, 0.1 + 0.2 * chance.y * (0.4 + abs(foot.x))), tip = neck + vec2(0.04, 0.11);
        float grains = abs(sin((p.y - neck.y) * 130.0));
        color = mix(color, rgb(0x7a4e14), within(segment(p, foot, neck) - 0.005));
        color = mix(color, mix(rgb(0x94601a), rgb(0xffe9a0), grains), within(taper(p, neck, tip, 0.017, 0.006) - 0.004 * grains));
    }
    result = varnished(color, p, rgb(0x74782e));
}
