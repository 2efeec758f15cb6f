#version 330
// The wall under one column: the Gate's health as a band that draws in towards it, the Overload's charge as a
// thread that runs out from it, and what has broken through. color: the charge's.
// params: health (0 to 1), charge (0 to 1), the size of this column's scar (0 to 1), and how hot that still is.
#include "lib/fragment.glsl"
#include "lib/shapes.glsl"
#include "hex/patterns.glsl"
#include "bastion/arena.glsl"

flat in vec2 reach;

const vec3 GOLD = vec3(1.0, 0.56, 0.08);
const vec3 LOW = vec3(1.2, 0.22, 0.14);
const vec3 EMBER = vec3(2.2, 0.3, 0.08);
const float GATE_RADIUS = 58.0;

void main() {
    float across = local.x * reach.x, health = params.x, charge = params.y, scar = params.z;
    float out_ = (abs(field.x) - GATE_RADIUS) / (arena.x - GATE_RADIUS - 6.0);

    // The band is a row of bricks of light, each of which leans away from the Gate.
    float brick = abs(fract(out_ * 10.0 + abs(field.y + 42.0) * 0.035) - 0.5) * 17.0 - 7.2;
    float groove = max(abs(field.y + 42.0) - 5.5, (abs(out_ - 0.5) - 0.5) * 170.0);
    float band = inside(max(groove + 1.5, brick)), cover = inside(groove - 1.0) * 0.85;
    vec3 hue = mix(LOW, GOLD, smoothstep(0.2, 0.6, health));
    vec3 light = hue * band * mix(0.012, 0.85 + (field.y + 42.0) * 0.07, step(out_ + 1e-3, health));

    float ready = step(1.0, charge), reached = step(abs(field.x), charge * arena.x);
    float gem = diamond(vec2(across, field.y + 6.0), vec2(6.5, 4.4)), thread = inside(abs(field.y + 6.0) - 0.6);
    float pulse = ready * (1.3 + 0.6 * sin(time * 3.0 - abs(field.x) * 0.03));
    light += color.rgb * (max(inside(gem), thread * 0.6) * (0.015 + reached * 0.3 + pulse) + pulse * 0.2 * exp(-max(gem, 0.0) * 0.3) * (1.0 - local.x * local.x));
    cover = max(cover, inside(min(gem - 1.3, abs(field.y + 6.0) - 1.3)) * 0.8);

    // All of it cracks as health falls, and each breach leaves a bite in its own column.
    vec4 rock = stone(field * 1.35 + 60.0);
    float bite = length(vec2(across * 1.15, field.y * 0.62)) - (9.0 + 12.0 * scar) + (rock.g - 0.4) * 12.0 + 99.0 * step(scar, 0.0);
    float worn = max(smoothstep(0.0, 0.2, 0.95 - health - rock.r * 0.5 - abs(field.x) / arena.x * 0.25), fade(0.0, 9.0, bite));
    float crack = (1.0 - rock.b) * worn * step(field.y, 0.0) * (1.0 - band), gone = inside(bite) * step(field.y, 0.0);
    float heat = 0.16 + params.w * (0.8 + 0.2 * sin(time * 2.0 + field.x));
    light = light * (1.0 - gone) + EMBER * heat * (crack * crack * 0.4 + exp(-abs(bite) * 0.8) * step(field.y, 0.0)) * step(1e-4, health + params.w);
    emit(light, max(cover, max(gone * 0.92, crack * 0.85)));
}
