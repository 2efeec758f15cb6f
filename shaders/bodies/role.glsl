// What a picture or a model makes of its instance's four values. stormgate/render/bodies.py sets these.
uniform int role;

const int THING = 0;     // reads none, and fades with age
const int WAKEFUL = 1;   // x: 0 asleep or fallen, 1 awake
const int CREATURE = 2;  // as in entities/creature.glsl: pixels walked, facing, struck, wounds

const float STEPS_PER_PIXEL = 0.24;  // radians of a creature's gait
