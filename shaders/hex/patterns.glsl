// Patterns that tile, from stormgate/render/patterns.py. Each is 512 texels across, and `p` is in texels.
uniform sampler2D grain_map;   // noise about 0.5: two broad, a medium and a fine
uniform sampler2D stone_map;   // lit slabs, lit rubble, 0 in the slabs' joints, and lit earth
uniform sampler2D billow_map;  // cloud from above: its height, its light, and two soft noises

vec4 grain(vec2 p) { return textureLod(grain_map, p / 512.0, 0.0); }

vec4 stone(vec2 p) { return textureLod(stone_map, p / 512.0, 0.0); }

vec4 billow(vec2 p) { return textureLod(billow_map, p / 512.0, 0.0); }
