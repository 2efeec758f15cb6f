// The sketch's alpha is 0 for nothing, SHADED for a shadow, and from SOLID up how near a model's surface is.
const float SHADED = 0.03, SOLID = 0.06;
const float FURTHEST = -1.5, DEPTH = 4.5;  // in the model's units
