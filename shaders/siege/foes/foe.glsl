// A shader draws an enemy from the front, falling towards -y, about the middle of its quad.
#include "monsters/parts.glsl"

#define WINDUP max(params.y, 0.0)      // 0 to 1, as it readies a barrage
#define GNAWING step(params.y, -0.5)   // 1 while a piece stops it
// color.rgb is its kind's colour, as on its icon, at the strength of its eyes. color.a runs from 0 to 1 as it comes out of the rift.

// Whatever is painted as dark as HIDE is flesh, and gets veins.
const vec3 HIDE = vec3(0.024, 0.005, 0.026);
const vec3 IRON = vec3(0.075, 0.068, 0.1);
const vec3 HOLLOW = vec3(0.0);
const float USUAL = 26.0;  // field pixels

// That colour, no brighter than paint.
vec3 livery() { return color.rgb / max(max(color.r, color.g), max(color.b, 0.01)); }

// What glows through it: its kind's colour, or on a giant, Corruption's own.
vec3 ichor() { return mix(livery() * 0.6, BLIGHT, smoothstep(1.6 * USUAL, 2.4 * USUAL, size)); }

// How far its jaws are open, 0 to 1.
float bite() { return GNAWING * (0.5 + 0.5 * sin(time * 14.0 + seed)); }

// This pixel in its own space. It sways, lunges as it gnaws, flinches when struck and swells as it dies.
vec2 posed() {
    float nimble = min(USUAL / size, 1.0);
    vec2 p = local + vec2(0.0, (1.5 * sin(time * 2.1 + seed) + 3.5 * bite()) / size);
    p = turned(p, 0.09 * nimble * sin(time * 1.4 + seed * 2.0));
    p.x += (1.0 - nimble) * 0.06 * age * (zigzag(time * 7.0) - 0.25);
    return p * (1.0 + vec2(-0.1, 0.12) * STRUCK * nimble * nimble) / (1.0 + 0.2 * age * nimble);
}

vec2 mirrored(vec2 p) { return vec2(abs(p.x), p.y); }

// One of a pair, given the mirrored way from its middle.
void glare(vec2 p, float radius) {
    float eye = scowl(vec2(-p.x, p.y), radius);
    paint(eye - 1.1 / size, HOLLOW);
    kindle(eye, color.rgb + 0.5 * fade(0.0, radius * 0.8, length(p)));
}

// A round one with a slit.
void stare(vec2 p, float radius) {
    paint(length(p) - radius - 1.1 / size, HOLLOW);
    kindle(length(p) - radius, color.rgb * (1.25 - 0.8 * length(p) / radius));
    paint(oval(p, vec2(0.24, 0.8) * radius), HOLLOW);
}

// Fangs round a glowing throat.
void maw(vec2 p, vec2 radii, float teeth) {
    float gape = oval(p, radii);
    kindle(gape, BLIGHT * 0.5 * fade(0.0, 1.0, length(p / radii)));
    float fangs = radii.y * (0.15 + 1.6 * zigzag(p.x / radii.x * teeth * 0.5)) - abs(p.y);
    kindle(max(gape, fangs * 0.6), BONE * 0.9);
}

// A bat's, with its root at the origin, reaching along +x.
void wing(vec2 p, float span) {
    const vec2 WRIST = vec2(0.42, 0.36);
    vec2 q = p / span, from_wrist = q - WRIST;
    float radius = length(from_wrist), fan = (atan(-from_wrist.y, from_wrist.x + 1e-6) + 0.05) * 1.22;
    float panel = fract(fan), beyond = max(-fan, fan - 3.0) * radius * 0.8;
    float sheet = max((radius - 0.59 + 0.6 * panel * (1.0 - panel)) * 0.8, beyond) * span;
    part(sheet, HIDE, 0.04, 0.0);
    radiance += ichor() * covered(sheet) * radius * radius * (0.25 + 2.2 * panel * (1.0 - panel));
    float ribs = max(min(panel, 1.0 - panel) * radius * 0.82 - 0.04 * (0.7 - radius), max(radius - 0.63, beyond - 0.03));
    float arm = min(taper(q, vec2(0.0), WRIST, 0.07, 0.04), taper(q, WRIST, WRIST + vec2(-0.03, 0.17), 0.04, 0.0));
    part(min(ribs, arm) * span, IRON * 0.8, 0.04 * span, 0.3);
}

// Below a solidity of 1 the sky shows through it.
void emit_foe(vec2 p, float solidity) {
    float cover = covered(outline), slope = min(dot(tilt, tilt), 1.0), giant = 1.0 - min(USUAL / size, 1.0);
    vec3 normal = vec3(clamp(tilt, -1.0, 1.0), sqrt(1.0 - slope));
    float sky = min(sky_light(normal), 1.0);
    vec3 lamps = light_on(field, normal);
    vec3 light = skin * (0.06 + sky * sky * sky * (0.2 + 1.4 * sky * sky) + 0.6 * lamps) + radiance;
    float painted = step(0.01, skin.r + skin.b);
    light += painted * (polish * smoothstep(0.92, 0.99, sky) * 0.4 * vec3(0.8, 0.85, 1.0) + lamps * slope * slope * slope * 0.16);

    vec2 flesh = p * sqrt(size) * 0.7 + normal.xy * 0.3 + seed;
#if HDR
    float vein = abs(noise(flesh * 1.3) - 0.5) * 1.1;
#else
    float vein = fissures(flesh * 0.5);
#endif
    float throb = 0.6 + 0.9 * zigzag(time * 0.7 + seed * 0.3 + p.y * 0.4) + WOUNDS * 0.8 + 3.0 * age;
    vec3 inner = ichor();
    float sheen = slope * 0.3 * (1.0 - giant) * (1.0 - giant);
    light += inner * (fade(0.0, 0.06 - 0.02 * giant, vein) * throb * (0.4 + 0.8 * giant) + sheen) * fade(0.0, 0.008, distance(skin, HIDE));

    // A line of its kind's colour runs all round it, so that its outline is its icon's.
    float edge = smoothstep(-1.7, -0.8, outline * size);
    light = mix(light, livery() * (0.75 + 0.2 * normal.y), edge * (0.9 - 0.6 * giant));
    // A giant is struck all the time, and must not strobe.
    light += ((0.05 + skin) * (1.0 - giant) * (1.0 - giant) + edge * (1.0 - 0.8 * giant)) * STRUCK * STRUCK;

    // It gathers out of embers, and goes back to them.
    float absent = max(age, 1.0 - color.a), grain = noise(local * (5.0 + 7.0 * giant) + seed) * 0.45 + 0.62 - length(local) * 0.55;
    float burnt = absent * 1.35 - 0.2, left = absent > 0.0 ? smoothstep(burnt - 0.05, burnt, grain) : 1.0;
    light = mix(light, BLIGHT * 1.8 + GLARE * 0.2, step(0.001, absent) * fade(0.0, 0.08, grain - burnt));
    // Ink and a dark haze part it from beams and flames.
    float haze = 0.6 * fade(0.0, 4.0, outline * size) * fade(0.92, 1.0, max(abs(local.x), abs(local.y)));
    float inked = max(covered(outline - 1.0 / size), haze) * left;
    // A giant stands against its own light, or dark cloud would swallow it.
    float halo = smoothstep(0.4, 0.6, giant) * fade(0.0, 1.0, length(local)) * (1.0 - inked) * (1.0 - absent);
    emit(light * cover * left * mix(solidity, 1.0, 0.3) + (BLIGHT * 0.2 + color.rgb * (0.05 + 0.1 * WINDUP)) * halo * halo, inked * solidity);
}
