#version 330
// One coat of paint on one cell of the cards' atlas. stormgate/screens/expedition/cards/atlas.py fills these.
in vec4 p3d_Vertex;
in vec4 placement;  // its top left and bottom right corners, from -1 to 1 across the atlas
in vec4 tint;
in vec4 state;
in vec4 timing;

out vec2 across_coat;  // 0 to 1, from the top left
flat out vec4 pigment;
flat out vec4 motif;
flat out vec4 recipe;

void main() {
    across_coat = p3d_Vertex.xy * 0.5 + 0.5;
    pigment = tint;
    motif = state;
    recipe = timing;
    gl_Position = vec4(mix(placement.xy, placement.zw, across_coat), 0.0, 1.0);
}
