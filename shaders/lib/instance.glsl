// The vertex side of an instance. stormgate/render/instances.py fills these.
#include "lib/frame.glsl"
#include "lib/own_time.glsl"

uniform mat4 p3d_ModelViewProjectionMatrix;
uniform float effect_time;  // as `time`, but reduced motion does not stop it. Births are counted in it

in vec4 p3d_Vertex;  // xy: the quad's corner, -1 or 1. z: which quad of the instance
in vec4 placement;   // a sprite's x, y, size and angle, or a line's two ends
in vec4 tint;        // linear colour, and strength
in vec4 state;       // each shader says what it reads here
in vec4 timing;      // birth, lifetime (0 for ever), seed, spare

out vec2 local;
out vec2 field;
flat out vec4 color;
flat out vec4 params;
flat out float size;
flat out float age;
flat out float seed;
flat out float own_time;

float instance_age() { return timing.y > 0.0 ? clamp((effect_time - timing.x) / timing.y, 0.0, 1.0) : 0.0; }

// Sets every output, and shrinks an instance whose life is over to nothing. Override some afterwards as needed.
void place_vertex(vec2 point) {
    local = p3d_Vertex.xy;
    field = point;
    color = tint;
    params = state;
    size = placement.z;
    age = instance_age();
    seed = timing.z;
    own_time = instance_time(timing);
    gl_Position = p3d_ModelViewProjectionMatrix * vec4(age < 1.0 ? point : vec2(0.0), 0.0, 1.0);
}
