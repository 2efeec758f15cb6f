// The interface is drawn after the tone curve, so its colours are the theme's own.
#include "ui/kinds.glsl"

in vec2 local;
flat in vec2 half_size;  // between the centres of a box's corners
flat in vec4 fill;       // multiplied by its opacity, as a box's border is
flat in vec4 border;
flat in vec4 style;      // how far it spills past its edge, the border's width, its glow's strength, and the kind

out vec4 result;
