// The interface is drawn after the tone curve, so its colours are the theme's own.
#include "ui/kinds.glsl"

in vec2 local;
flat in vec2 half_size;
flat in vec4 fill;
flat in vec4 border;
flat in vec4 style;  // corner radius, border width, glow (below zero it pulses), kind

out vec4 result;

vec4 solid(vec4 paint) { return vec4(paint.rgb * paint.a, paint.a); }
