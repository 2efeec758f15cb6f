// Where things are. The top of the Gate's wall is at y = 0, and the middle of the board at x = 0.
uniform vec3 arena;  // half its width, the height of the board, and that of the board and its sky

const float CELL = 40.0;
const vec2 SUN_FROM_RIFT = vec2(52.0, -238.0);

// From the rift, with the sky scaled to a height of 640.
vec2 from_rift(vec2 point) { return point * 640.0 / arena.z - vec2(0.0, 630.0); }
