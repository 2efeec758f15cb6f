// The raised tile that a terrain lies on. Joined hexes make one.
#include "hex/paint.glsl"

void paint_slab(vec2 p, vec3 top, float rough) {
    float edge = patch_edge(p, params.x) + 1.7 + (rough - 0.5) * 3.0;
    // It is seen from a little to the south, where its side shows.
    float lid = max(edge, patch_edge(p - vec2(-0.5, 2.6), params.x) + 1.7 + (rough - 0.5) * 4.0);
    float lip = smoothstep(-2.6, -0.2, lid), seam = smoothstep(APOTHEM - 0.4 - pixel * 0.7, APOTHEM, hex_radius(p));
    top *= (1.0 + lip * (0.75 + dot(p, vec2(-0.014, 0.018)))) * (1.0 - 0.3 * seam);
    vec3 side = top * 0.12 + vec3(0.022, 0.016, 0.018) * rough;
    float own = step(hex_radius(p), APOTHEM + 0.3) * spread(p, rough);
    paint(mix(side, top, inside(lid)), inside(edge) * own, 0.55 * own);
}
