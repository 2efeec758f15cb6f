// What a shader of siege/strip.vert is given.
#include "lib/fragment.glsl"
#include "lib/shapes.glsl"
#include "monsters/patterns.glsl"

#define HALF_WIDTH params.x

// 1 between its ends.
float between_ends() { return inside(max(-local.x, local.x - size)); }

// The distance to a row of arrowheads that point along it and run that way, in field pixels a second.
float chevrons(float apart, float speed) { return zigzag((local.x + abs(local.y) - time * speed) / apart) * apart * 0.7; }
