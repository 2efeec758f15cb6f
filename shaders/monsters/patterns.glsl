// What monsters, their debuffs and their effects share.

// The height in a monster's quad at which it stands on the ground.
const float FLOOR = -0.66;

// 0.5 to 0 and back, once for each whole number.
float zigzag(float x) { return abs(fract(x) - 0.5); }

// A net of wandering lines, as the distance to the nearest. Far cheaper than noise.
float fissures(vec2 p) {
    vec2 folds = abs(fract(p + abs(fract(p.yx * 0.83 + 0.31) - 0.5) * 1.1) - 0.5);
    return abs(folds.x + folds.y - 0.5);
}
