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

// How much of the sky's light falls on the cloud here, from its slope.
float lit(float distance) {
    vec2 outward = vec2(dFdx(distance), dFdy(distance)) / pixel;
    return smoothstep(-6.0, 0.0, distance) * clamp(0.4 + 0.6 * dot(outward, vec2(-0.45, 0.9)), 0.0, 1.0);
}

void main() {
    vec2 p = on_link(), drift = vec2(time * 4.0 + luck() * 9.0, 0.0);
    float swell = mix(0.25, 1.0, girth(20.0)) * (1.0 + 0.25 * surge());
    float curl = cloudy((p - drift) * 0.25, 1 + 2 * HDR) - 0.5;
    float back = billows(p - drift, 14.0, 2.6, swell) + curl * 3.0, front = billows(p + drift, 10.0, -3.0, swell) + curl * 3.0;
    float cloud = melt(back, front, 3.0), solid = fade(-1.2, 0.8, cloud);
    float glow = smoothstep(0.4, 0.95, noise(vec2(p.x * 0.045 + luck(), time * 1.6))) + surge();

    float sky = mix(lit(back), lit(front) * 0.55, fade(-1.5, 0.8, front));
    vec3 body = color.rgb * (0.1 + 0.2 * curl + fade(0.0, 10.0, abs(p.y)) * (0.06 + 0.6 * glow) * (0.7 + curl));
    body += (color.rgb * 0.75 + 0.3) * sky * sqrt(sky) + color.rgb * 0.16 * smoothstep(-2.5, 0.0, cloud);
    emit_link(mix(color.rgb * haze(cloud, 5.0) * 0.1, body, solid), solid);
}
