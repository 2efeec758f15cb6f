// What the line from a shooter to its cell is given.
#include "siege/strip.glsl"

#define ELAPSED params.y   // 0 when it is first shown, 1 as the blow lands
#define FLIGHT params.z    // -1 to 0 while the shot gathers, and 0 to 1 while it flies
#define OCCUPIED params.w  // 1 if a piece stands where it will land

// Dashes that run towards the cell, as light and as ink.
vec2 dashes() {
    float dash = max(abs(local.y) - 0.5 - 0.4 * OCCUPIED, zigzag((local.x - time * 60.0) / 13.0) * 13.0 - 3.6);
    return vec2(inside(dash) * (0.35 + 0.65 * ELAPSED), 0.6 * inside(dash - 1.0)) * between_ends();
}
