#version 330
// The upgrade gauges alone, for a Conduit whose core is a picture or a model.
#include "entities/conduit.glsl"

void main() { emit_conduit(vec3(0.0), 0.0); }
