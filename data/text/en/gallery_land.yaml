# The gallery's page of Expedition's land.

page:
  hexes: Map

exhibit:
  hexes_terrain: "{title}"
  hexes_terrain_about: It rises hex by hex, joins its own kind, and makes room for a tower.
  hexes_heath: Heath and rim
  hexes_heath_about: Land with no terrain, and the crags at the edge of the map.
  hexes_fog: Fog
  hexes_fog_about: It rolls over what is hidden, and peels back from the open land.
  hexes_road: Path
  hexes_road_about: It is lengthened and branched, and the land beside it slows and poisons.
  hexes_planted_gate: Gate
  hexes_planted_gate_about: It swells with a level, then cracks, smokes and falls as its lives run out.
  hexes_marks: Marks
  hexes_marks_about: What a held card would do, and what is pointed at.

caption:
  road_laid: Lengthened
  road_branched: Branched
  road_fouled: Slowed and poisoned
  recipe_aimed: A recipe would form
  route_aimed: The new route
  reach_aimed: A tower's range
  aim_refused: Refused
  hex_selected: Pointed at, selected and hinted
