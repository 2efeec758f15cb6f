// What the pieces are made of, in the order of `Material` in stormgate/screens/bastion/field/board_look.py.
// Each returns its colour under white light, and in alpha how much of its type's colour glows through.
// `p` is in field pixels of the piece. `rock` and `soft` are `stone` and `grain` there.

vec4 sandstone(vec2 p, vec4 rock, vec4 soft) {
    float tooling = abs(fract((p.x + p.y) / 5.0 + soft.b) - 0.5);
    return vec4(vec3(0.6, 0.55, 0.44) * (0.15 + 1.2 * rock.a + 0.3 * tooling) * (0.7 + 0.6 * soft.r), 0.0);
}

vec4 lava(vec4 rock, vec4 soft) {
    float heat = 0.65 + 0.35 * sin(time * 1.3 + soft.r * 22.0), joint = 1.0 - rock.b;
    return vec4(vec3(0.2, 0.055, 0.02) * (0.1 + rock.r), joint * joint * heat * 1.2 + 0.015 * heat);
}

vec4 marble(vec2 p, vec4 soft) {
    float flow = abs(fract(p.y / 15.0 + p.x / 60.0 + soft.r * 2.2 - time * 0.16) - 0.5) * 2.0;
    return vec4(mix(vec3(0.025, 0.12, 0.34), vec3(0.13, 0.34, 0.6), flow * flow), smoothstep(0.84, 1.0, flow) * 0.24);
}

vec4 moss(vec4 rock, vec4 soft) {
    float grown = smoothstep(0.36, 0.52, soft.b * 0.6 + soft.a * 0.4);
    return vec4(mix(vec3(0.14, 0.14, 0.07), vec3(0.09, 0.3, 0.035), grown) * (0.1 + 1.9 * rock.g), smoothstep(0.78, 0.86, soft.a) * 0.5);
}

vec4 night(vec2 p, vec4 soft) {
    float nebula = 0.5 + 0.5 * sin(soft.r * 13.0 + soft.g * 8.0 + time * 0.6), luck = hash(floor(p / 5.0) * 3.0);
    float star = step(0.9, luck) * max(1.0 - length(fract(p / 5.0) - 0.5) * 4.0, 0.0);
    return vec4(vec3(0.045, 0.014, 0.12), nebula * nebula * 0.13 + star * 2.5);
}

vec4 crystal(vec2 p) {
    vec2 cut = vec2(p.x + p.y, p.x - p.y) / 20.0;
    float facet = hash(floor(cut) * 5.0 + step(fract(cut.x), fract(cut.y)) * 17.0);
    vec3 rainbow = abs(fract(facet + (p.x + p.y) / 160.0 + time * 0.07 + vec3(0.0, 0.33, 0.67)) * 2.0 - 1.0);
    return vec4(mix(vec3(0.6, 0.66, 0.8), rainbow * rainbow, 0.6) * (0.7 + 1.4 * facet * facet), 0.06);
}

vec4 coil(vec2 p, vec4 soft) {
    float wire = 1.0 - abs(fract(p.x / 5.0) * 2.0 - 1.0), charge = fract(floor(p.x / 5.0) / 11.0 - time * 0.4);
    return vec4(vec3(0.5, 0.28, 0.025) * (0.2 + wire) * (0.6 + 0.7 * soft.g), wire * smoothstep(0.75, 1.0, charge) * 0.4);
}

vec4 iron(vec2 p, vec4 rock) {
    vec2 plate = (fract(p / 13.33) - 0.5) * 13.33;
    float stud = max(1.0 - length(plate) / 2.6, 0.0), lit = min(stud * 9.0, 1.0) * (0.7 + (plate.y - plate.x) * 0.7);
    return vec4(vec3(0.27, 0.022, 0.026) * (0.45 + rock.a) * (1.0 + lit) + max(lit, 0.0) * 0.045, 0.015);
}

vec4 material(int number, vec2 p, vec4 rock, vec4 soft) {
    if (number < 4) return number < 2 ? (number == 0 ? sandstone(p, rock, soft) : lava(rock, soft)) : number == 2 ? marble(p, soft) : moss(rock, soft);
    return number < 6 ? (number == 4 ? night(p, soft) : crystal(p)) : number == 6 ? coil(p, soft) : iron(p, rock);
}
