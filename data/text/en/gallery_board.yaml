gallery:
  wing_bastion: Bastion

page:
  arena: Arena
  pieces: Pieces

exhibit:
  arena_sky: "Sky: {title}"
  arena_sky_about: Towers of cloud over far hills, under a roof that wheels about the rift.
  arena_omens: Omens
  arena_omens_about: The sky of each boss, then those of a defeat and a victory.
  arena_slow_motion: Slow motion
  arena_slow_motion_about: The sky bends and drains about a lifted piece, whose dial shows the focus that is left.
  arena_wall: Gate and wall
  arena_wall_about: The Overload charges. Then breaches scar the wall, until the Gate falls.
  arena_telegraph: Telegraph
  arena_telegraph_about: The flurries of a wave, the first lowest. Once it is called, only the next one shows.
  pieces_type: "{title}"
  pieces_type_about: A new piece, one at its highest level with traits, and a worn one.
  pieces_wear: Wear
  pieces_wear_about: Pieces recoil as they fire. One is gnawed until it goes dark.
  pieces_dealings: Placed and sold
  pieces_dealings_about: A piece lands, takes an upgrade and is sold.
  pieces_current: Current and rows
  pieces_current_about: Current runs along the edges of a synergy, and a full row charges.
  pieces_ghost: In hand
  pieces_ghost_about: Where a held piece would go and fire, and the other marks of the board.

caption:
  piece_worn: Worn
  piece_dark: Dark
  cells_hinted: Suggested, and pointed out
  overload_aimed: The Overload's lane
