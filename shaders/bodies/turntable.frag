#version 330
// The portrait of a model that spins.
#include "bodies/portrait.glsl"

flat in vec2 following;

void main() { result = mix(still(uv), still(uv + vec2(following.x, 0.0)), following.y); }
