#include "lib/noise.glsl"

// Splits the plane into stones: the distance to the nearest joint, and the way to that stone's centre.
vec3 stones(vec2 p, out vec2 luck) {
    vec2 home = floor(p), nearest = vec2(0.0), runner_up = vec2(1.0);
    float best = 9.0, second = 9.0;
    for (int neighbour = 0; neighbour < 9; neighbour++) {
        vec2 cell = home + vec2(neighbour % 3 - 1, neighbour / 3 - 1);
        vec2 to_centre = cell + hash2(cell) * 0.8 + 0.1 - p;
        float squared = dot(to_centre, to_centre);
        if (squared < best) {
            second = best, runner_up = nearest;
            best = squared, nearest = to_centre;
            luck = hash2(cell + 41.0);
        } else if (squared < second) {
            second = squared, runner_up = to_centre;
        }
    }
    return vec3((second - best) / (2.0 * distance(nearest, runner_up)), nearest);
}
