# The gallery's pages of Bastion's enemies, shots and warnings.

page:
  foes: Foes
  volleys: Volleys
  warnings: Warnings

exhibit:
  foes_kinds: Kinds
  foes_kinds_about: Each has its own outline and its own way of moving.
  foes_siege: At the board
  foes_siege_about: One gnaws a piece dark, one loses its shield and dies, and one gets through to the Gate.
  foes_statuses: Statuses
  foes_statuses_about: Each takes hold, and wears off.
  foes_boss: "{title}"
  foes_boss_about: It gathers out of embers, and falls to the Overload.
  volleys_shapes: Shapes
  volleys_shapes_about: Beams, shells, bolts, ricochets and hooks. Every other hit is critical.
  volleys_types: Types
  volleys_types_about: Each gives a shot its colour and its wake.
  volleys_powers: Row and Overload
  volleys_powers_about: A full row fires at the lowest enemy, and then the Gate up a column.
  warnings_barrage: Barrage
  warnings_barrage_about: The first is dodged, and the second lands.
  warnings_gaze: Gaze
  warnings_gaze_about: The first is dodged, and the second turns the piece to stone.
  warnings_lance: Lance
  warnings_lance_about: The first is blocked, and the second strikes the Gate.
  warnings_gust: Gust
  warnings_gust_about: Arrows show where it will carry each enemy.
