# The gallery's pages of Expedition's monsters and shots.

page:
  monsters: Monsters
  shots: Shots

exhibit:
  monsters_kinds: Kinds
  monsters_kinds_about: Each with its own gait. What is hidden shimmers until it is seen.
  monsters_wave: A wave
  monsters_wave_about: They leave the rift, are struck and die. Armour turns blows, a shield bursts, and an elite comes last.
  monsters_gate: At the Gate
  monsters_gate_about: A fortification absorbs the first, the second costs a life, and the third fells the Gate.
  monsters_boss: "{title}"
  monsters_boss_about: He rises, fights and falls.
  monsters_debuffs: Debuffs
  monsters_debuffs_about: Each takes hold, and wears off.
  shots_family: "{title}"
  shots_family_about: Each tower's shot and its impact.
  shots_bonuses: Crits and chains
  shots_bonuses_about: Every other hit is critical, each bounces twice, and at the end the kindled burst.

specimen:
  other_debuff: Stand-in
