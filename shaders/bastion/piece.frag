#version 330
// One cell of a piece: bevelled stone, with a channel of light that runs round the whole piece.
// kind: its neighbours in the piece, plus 256 times its material, plus 2048 times its shade in sixteenths.
// seed: its column in the piece, plus 64 times its row.
// color.a: below 1 it is not quite there. params are as in bastion/stone.vert.
#include "lib/fragment.glsl"
#include "lib/lamps.glsl"
#include "lib/noise.glsl"
#include "hex/patterns.glsl"
#include "bastion/outline.glsl"
#include "bastion/materials.glsl"

flat in float petrified;
flat in int kind;

const float GAP = 1.4, BEVEL = 3.8, CHANNEL = 4.9;
const vec2 MOON = vec2(-0.55, 0.83);
const vec3 EMBER = vec3(1.6, 0.4, 0.1), ASH = vec3(0.075, 0.068, 0.07);

void main() {
    float health = params.x, power = params.y, flash = params.z, surge = params.w, ruin = 1.0 - health;
    vec2 within = local * 20.0, p = within + vec2(mod(seed, 64.0), floor(seed / 64.0)) * 40.0, outward;
    vec4 rock = stone(p * 2.0), soft = grain(p * 1.5);
    float whole_depth = depth_in(within, kind & 255, 6.0, outward) - GAP;
    // Its edges are chipped, and more so as it wears.
    float depth = whole_depth - max(0.5 - soft.b, 0.0) * (1.0 + (4.0 + 5.0 * power) * ruin + 6.0 * petrified);

    vec4 made = material((kind >> 8) & 7, p, rock, soft) * float(kind >> 11) / 16.0;
    float grey = dot(made.rgb, vec3(0.33));
    made.rgb = mix(mix(ASH * (0.6 + 0.8 * rock.a + grey), made.rgb, 0.06 + 0.94 * power), vec3(0.34, 0.38, 0.35) * (0.1 + rock.g * rock.g * 2.6), petrified);
    float slope = inside(depth - BEVEL), facing = dot(outward, MOON);
    // A faint joint shows each cell.
    float joint = inside(19.6 - max(abs(within.x), abs(within.y))) * (1.0 - slope);
    // The face is sunk, so the rim shades it on the moon's side.
    float sunk = 1.0 - (0.5 + 0.35 * facing) * fade(CHANNEL, CHANNEL + 6.0, depth) * (1.0 - 0.6 * petrified);
    vec3 face = made.rgb * 0.6 * sunk * (1.0 - 0.6 * joint);
    float crest = inside(abs(depth - BEVEL + 0.6) - 0.5) * max(facing, 0.0), turned_up = 0.5 + 0.5 * facing;
    vec3 dressed = mix(vec3(0.15, 0.15, 0.17), color.rgb * 0.2, 0.55 * power) * (0.35 + 1.3 * rock.a) * (0.75 + 0.25 * max(power, petrified));
    vec3 rim = dressed * (0.14 + 1.9 * turned_up * turned_up + 1.6 * crest) * (0.45 + 0.55 * min(depth / BEVEL * 1.6, 1.0));
    vec3 light = mix(face, rim, slope) * (0.7 + mix(0.25, 0.6, slope) * light_at(field + outward * slope * 16.0));

    float channel = inside(abs(depth - CHANNEL) - 0.65), running = 1.15 + 0.45 * sin(time * 1.7 - (p.x + p.y) * 0.05);
    float glow = (made.a + 0.16 * exp(-abs(depth - CHANNEL) * 0.45) * (1.0 + surge)) * (1.0 - slope) + channel * (running + 1.4 * surge);
    light += color.rgb * glow * power * (0.45 + 0.55 * health);

    float fault = min(abs(soft.r - 0.5 + (rock.a - 0.5) * 0.1), abs(soft.g - 0.47 + (rock.r - 0.5) * 0.08) + 0.05 * health);
    float crack = clamp((ruin * (0.022 + 0.038 * power) - fault) * 90.0, 0.0, 1.0) * min(ruin * 8.0, 1.0);
    light = mix(light, EMBER * 0.5 * ruin * power * fade(0.0, 0.012, fault), crack * 0.96);
    light += vec3(1.0, 0.8, 0.7) * flash * (0.1 + 0.5 * slope);

    // One that is on its way is a lattice of light.
    float there = color.a + (1.0 - color.a) * max(channel, 0.6 * step(0.7, fract(field.y / 4.0 - time)));
    float body = inside(-depth) * there;
    emit(light * body, max(body, inside(-depth - GAP - 0.4) * 0.85 * color.a));
}
