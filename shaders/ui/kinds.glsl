// Kinds 0 to 2 are the three fonts.
const float ICON = 3.0;
const float BOX = 4.0;
const float LINE = 5.0;
const float EDGE_GLOW = 6.0;
