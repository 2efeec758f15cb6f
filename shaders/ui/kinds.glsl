// A kind below these is a glyph.
const float PICTURE = 2.0;
const float ICON = 3.0;
const float BOX = 4.0;
const float LINE = 5.0;
const float EDGE_GLOW = 6.0;
