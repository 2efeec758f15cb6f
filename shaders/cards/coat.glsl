// What every coat of a card is given. Each is painted once, so it can take its time. Colours are the screen's own.
in vec2 across_coat;
flat in vec4 pigment;
flat in vec4 motif;
flat in vec4 recipe;

out vec4 result;

vec3 rgb(int code) { return vec3(code >> 16, (code >> 8) & 255, code & 255) / 255.0; }

// 1 up to `from`, 0 after `to`.
float wane(float from, float to, float x) { return 1.0 - smoothstep(from, to, x); }
