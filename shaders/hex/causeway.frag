#version 330
// The bed of the Ley Line: worn setts between kerbstones. local.x is field pixels along it.
// seed: 1 for the setts alone.
#include "hex/paint.glsl"

void main() {
    vec4 rock = stone(field * 1.7);
    float across = abs(local.y) + (rock.a - 0.5) * 0.1;
    float along = local.x / 9.0 + step(0.0, local.y) * 0.5, luck = fract(floor(along) * 0.618 + sign(local.y) * 0.2);
    float kerb = inside((abs(across - 0.68) - 0.1 - 0.04 * luck) * size) * inside((abs(fract(along) - 0.5) - 0.43) * 9.0);
    float tone = mix(rock.g * (0.3 + 0.8 * across) * fade(0.5, 0.7, across) + 0.04, (0.55 + 0.6 * luck) * (0.4 + rock.a), kerb);
    paint(color.rgb * tone, inside((across - mix(0.82, 0.53, seed)) * size), 0.75 * fade(0.8, 1.0, abs(local.y)) * (1.0 - seed));
}
