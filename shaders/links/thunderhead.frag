#version 330
// Thunderhead: a bank of storm cloud that boils, lit from within. Its lightning is the look file's `strands`.
#include "links/link.glsl"

// The distance to a row of billows that far apart, which lies that far off the Link.
float billows(vec2 p, float pitch, float aside, float swell) {
    float distance = 99.0, home = floor(p.x / pitch - 0.5);
    for (float billow = home; billow <= home + 1.0; billow++) {
        vec2 chance = hash2(vec2(mod(billow, 256.0) * 7.0, pitch));
        float radius = pitch * (0.44 + 0.2 * chance.x + 0.06 * sin(time * 1.7 + chance.y * TAU)) * swell;
        distance = min(distance, length(p - vec2((billow + 0.5) * pitch, (aside + 3.0 * chance.y - 1.5) * swell)) - radius);
    }
    return distance;
}

void main() {
    vec2 p = on_link(), drift = vec2(time * 4.0 + luck() * 9.0, 0.0);
    float swell = mix(0.25, 1.0, girth(20.0)) * (1.0 + 0.25 * surge());
    float curl = cloudy((p - drift) * 0.33, 1 + HDR) - 0.5;
    float back = billows(p - drift, 13.0, 3.0, swell) + curl * 2.2, front = billows(p + drift, 9.0, -3.2, swell) + curl * 2.2;
    float cloud = min(min(back, front), abs(p.y) - 3.0 * swell);
    float glow = smoothstep(0.45, 0.95, noise(vec2(p.x * 0.045 + luck(), time * 1.6))) + surge();

    // Dark, with a silver lining on each row's upper side.
    float lining = mix(smoothstep(-3.2, 0.0, back), smoothstep(-2.2, 0.0, front) * (p.y > -3.0 ? 0.55 : 0.8), inside(front));
    vec3 body = color.rgb * (0.022 + fade(0.0, 9.0, abs(p.y)) * (0.03 + 0.45 * glow) * (0.8 + curl));
    body += (color.rgb * 0.62 + 0.1) * lining * lining * (0.75 + 0.6 * glow);
    emit_link(mix(color.rgb * haze(cloud, 5.0) * 0.14, body, inside(cloud)), inside(cloud - 0.5));
}
