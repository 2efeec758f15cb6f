#version 330
// One column: the board's glass and grid, and the curtain of what is about to fall down it.
// params: the curtain's strength (0 to 1), the height at which a piece stops it, how much the grid stands out,
// and 1 while they are already falling. color: the curtain's, and in alpha the height that it hangs from.
#include "lib/fragment.glsl"
#include "bastion/arena.glsl"

flat in vec2 reach;

const vec3 GRID = vec3(0.3, 0.55, 1.0);

void main() {
    float across = abs(local.x) * reach.x, y = field.y, on_board = step(y, arena.y);
    vec2 to_line = CELL * 0.5 - vec2(across, abs(fract(y / CELL) - 0.5) * CELL);
    float upright = inside(to_line.x - 0.3), level = inside(to_line.y - 0.3) * step(y, arena.y + 1.0);
    float stud = inside(max(to_line.x, to_line.y) - 3.5) * max(upright, level) * step(y, arena.y + 1.0);
    float lines = max(upright * clamp(1.0 - (y - arena.y) / 80.0, 0.0, 1.0), level);
    vec3 light = GRID * (lines * 0.04 + stud * 0.14 + inside(abs(y - arena.y) - 0.6) * 0.1) * (1.0 + params.z);

    float above = y - params.y, curtain = params.x * step(0.0, above) * clamp((color.a - y) / 12.0, 0.0, 1.0);
    float chevron = inside(abs(fract((y - across * 0.8) / 60.0 + time * 0.45) - 0.5) * 60.0 - 1.3) * inside(across - 6.0);
    float from_top = clamp(1.0 - (arena.z - y) / 130.0, 0.0, 1.0), foot = exp(-above / 14.0);
    // Where nothing stops it, it burns on the wall.
    float open = step(params.y, 1.0), shaft = 1.0 - local.x * local.x;
    float wash = shaft * (0.026 - 0.014 * on_board + foot * (0.1 + 0.6 * open));
    light += color.rgb * curtain * (wash + chevron * (0.42 + 1.2 * foot * open) + inside(above - 1.8) * shaft);
    light += color.rgb * params.w * from_top * from_top * (0.3 * shaft + chevron * 1.4);
    emit(light, on_board * (0.42 + 0.24 * float(HDR)) + curtain * shaft * 0.2);
}
