// What the game gives every shader.
// Real seconds times the animation speed, whatever the game's. It goes round at 16,384.
// With reduced motion it stands still, and so does all that is moved by it.
uniform float time;
uniform float pixel;  // field pixels in one screen pixel
uniform vec4 view;    // the window in field pixels: left, bottom, width, height

const float TAU = 6.2831853;

// 0 to 1 across the window.
vec2 view_uv(vec2 point) { return (point - view.xy) / view.zw; }

vec2 heading(float angle) { return vec2(cos(angle), sin(angle)); }

vec2 turned(vec2 p, float angle) { return mat2(cos(angle), sin(angle), -sin(angle), cos(angle)) * p; }

// 1 up to `from`, 0 after `to`. smoothstep is undefined with its edges swapped.
float fade(float from, float to, float x) { return 1.0 - smoothstep(from, to, x); }
