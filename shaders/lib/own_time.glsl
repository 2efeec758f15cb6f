// An instance's own clock, which a stun stops. stormgate/render/holds.py is the other half of this file.
#include "lib/frame.glsl"

// What lives for ever has no birth, so that place says how far its clock is behind. With a lifetime
// below 0 the clock stands still, and the place says at what time.
float instance_time(vec4 timing) { return timing.y < 0.0 ? timing.x : timing.y > 0.0 ? time : time - timing.x; }
