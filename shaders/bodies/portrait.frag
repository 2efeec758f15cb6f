#version 330
// The portrait of a model that stands still.
#include "bodies/portrait.glsl"

void main() { result = still(uv); }
