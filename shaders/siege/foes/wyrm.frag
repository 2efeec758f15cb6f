#version 330
// The Wyrm: a storm dragon, head on, whose coils wind back into the rift. Its throat fills with fire before it breathes.
#include "siege/foes/foe.glsl"

const float JOINTS = HDR == 1 ? 12.0 : 6.0;

vec2 coil(float joint) { return vec2(sin(joint * 7.5 - time * 1.6) * 0.36 * (1.0 - joint * joint), 0.88 - joint * 0.84); }

void main() {
    vec2 p = posed(), m = mirrored(p);
    float beat = sin(time * 2.2 + seed);
    // The coils, from the tail to the neck.
    for (float joint = 0.0; joint < 0.99; joint += 1.0 / JOINTS) {
        vec2 at = coil(joint), q = p - at;
        float girth = 0.012 + 0.16 * joint;
        float spines = diamond(q - vec2(0.0, girth * 0.3), vec2(girth * 1.5 + 0.03, girth * 0.42));
        part(min(taper(p, at, coil(joint + 1.0 / JOINTS), girth, girth * 0.9), spines), HIDE, girth, 0.9);
        kindle(diamond(q - vec2(0.0, girth * 0.5), vec2(0.2, 0.36) * girth), color.rgb * 0.5);
    }
    wing(turned(m - vec2(0.14, 0.04 - 0.02 * beat), 0.2 * beat - 0.14), 0.8);
    part(limb(m, vec2(0.14, -0.04), vec2(0.33, -0.2), vec2(0.3, -0.38 + 0.02 * beat), vec3(0.07, 0.045, 0.03)), HIDE, 0.06, 0.6);
    vec2 claw = m - vec2(0.3, -0.38 + 0.02 * beat);
    part(min(taper(mirrored(claw), vec2(0.02, 0.0), vec2(0.065, -0.1), 0.02, 0.0), taper(claw, vec2(0.0), vec2(0.0, -0.13), 0.02, 0.0)), BONE, 0.02, 0.4);

    vec2 head = p - vec2(0.03 * sin(time * 1.6), -0.16 + 0.06 * WINDUP), h = mirrored(head);
    float gape = 0.03 + 0.015 * beat + 0.11 * max(WINDUP, bite());
    part(limb(h, vec2(0.1, 0.1), vec2(0.27, 0.22), vec2(0.24, 0.48), vec3(0.06, 0.04, 0.0)), BONE * 0.85, 0.05, 0.5);
    part(min(taper(h, vec2(0.14, 0.0), vec2(0.36, 0.07), 0.05, 0.0), taper(h, vec2(0.12, -0.07), vec2(0.28, -0.1), 0.04, 0.0)), BONE * 0.55, 0.04, 0.4);
    part(taper(head, vec2(0.0, -0.08), vec2(0.0, -0.3 - gape), 0.14, 0.075), HIDE, 0.06, 0.5);
    float throat = taper(head, vec2(0.0, -0.1), vec2(0.0, -0.29 - gape), 0.11, 0.05);
    kindle(throat, mix(BLIGHT * 0.8, GLARE, WINDUP * fade(-0.06, 0.0, throat)));
    part(min(taper(h, vec2(0.07, -0.22), vec2(0.062, -0.37), 0.022, 0.0), taper(h, vec2(0.025, -0.25), vec2(0.024, -0.33), 0.015, 0.0)), BONE * 1.2, 0.02, 0.4);
    part(melt(hexagon(head.yx - vec2(0.02, 0.0), 0.14) - 0.02, taper(head, vec2(0.0), vec2(0.0, -0.2), 0.11, 0.075), 0.05), IRON * 0.75, 0.13, 1.0);
    glare(h - vec2(0.09, -0.005), 0.058);
    part(taper(h, vec2(0.025, -0.015), vec2(0.19, 0.09), 0.016, 0.024), IRON * 1.2, 0.025, 0.8);
    kindle(diamond(head - vec2(0.0, 0.11), vec2(0.025, 0.06)), color.rgb);
    kindle(oval(h - vec2(0.035, -0.225), vec2(0.012, 0.02)), BLIGHT * 1.5);
    emit_foe(p, 1.0);
}
