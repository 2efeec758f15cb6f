#version 330
// One cell of the atlas. placement: its column and row there, and in the sketch. state.x: the model's units across it.
uniform vec4 cells;  // how many the atlas has each way, and the sketch

in vec4 p3d_Vertex;
in vec4 placement;
in vec4 state;

out vec2 uv;
flat out vec2 unit;    // of the sketch, in one of the model's units
flat out vec4 bounds;  // of its cell in the sketch

void main() {
    // A spare row has no size.
    vec2 corner = (p3d_Vertex.xy * 0.5 + 0.5) * sign(state.x);
    uv = (placement.zw + corner) / cells.zw;
    unit = 1.0 / (cells.zw * max(state.x, 1e-3));
    bounds = vec4(placement.zw + 0.002, placement.zw + 0.998) / cells.zwzw;
    gl_Position = vec4((placement.xy + corner) / cells.xy * 2.0 - 1.0, 0.0, 1.0);
}
