#version 330
// The picture of a tower, a building or a place, stood in its scene. motif: its corners in the models' atlas.
#include "cards/coat.glsl"
#include "works/atlas.glsl"

void main() { result = atlas_on_screen(mix(motif.xy, motif.zw, across_coat)); }
