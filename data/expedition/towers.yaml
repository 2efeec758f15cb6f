# The towers at level 1. Distances are field pixels, 55 to a hex; a rate is shots a second.
damage_by_level: [1, 1.6, 2.4, 3.3, 4.5, 6.0, 7.8, 9.9, 12.4, 15.4]

# What a debuff gains with each level: points, percent of chance, or a share of its seconds.
# Stacks rise as damage does.
growth:
  slowed: {strength: 2}
  burning: {stacks: true}
  poisoned: {stacks: true}
  marked: {seconds: 0.2}
  frozen: {chance: 2}
  rooted: {seconds: 0.2}
  armor_break: {seconds: 0.2}
  stunned: {seconds: 0.2}
longest: 2.5

# A debuff's strength is in stacks for burning and poisoned, and otherwise in percent.
# A tower that `spreads` one aims first at those who lack it.
towers:
  arrow: {damage: 11, rate: 1.5, range: 115, shot_speed: 420}
  bombard: {damage: 34, rate: 0.5, range: 115, shot_speed: 200, splash: 38}
  scout: {damage: 6, rate: 1.25, range: 140, shot_speed: 520, reveals: true, spreads: marked, debuffs: {marked: {}}}

  frost: {damage: 12, rate: 1.1, range: 110, spreads: slowed, debuffs: {slowed: {strength: 20, seconds: 3}}}
  flame: {damage: 9, rate: 0.8, range: 100, shot_speed: 240, splash: 32, debuffs: {burning: {strength: 5}}}
  thorn: {damage: 7, rate: 1, range: 115, spreads: poisoned, debuffs: {poisoned: {strength: 6}}}
  boulder: {damage: 46, rate: 0.25, range: 110, shot_speed: 190, splash: 36, debuffs: {stunned: {seconds: 1}}}

  ice:
    damage: 20
    rate: 1.1
    range: 120
    spreads: slowed
    debuffs: {slowed: {strength: 40, seconds: 3}, frozen: {chance: 20}}
  inferno: {damage: 22, rate: 0.45, range: 110, shot_speed: 240, splash: 55, debuffs: {burning: {strength: 15}}}
  overgrowth:
    damage: 24
    rate: 0.8
    range: 120
    spreads: armor_break
    debuffs: {rooted: {seconds: 0.8}, armor_break: {strength: 100, seconds: 6}, poisoned: {strength: 8}}
  fortress: {damage: 150, rate: 0.14, range: 120, shot_speed: 190, splash: 45, debuffs: {stunned: {seconds: 3}}}

  steam:
    damage: 9
    rate: 0.9
    range: 110
    splash: 32
    debuffs: {slowed: {strength: 25, seconds: 3}, burning: {strength: 5}}
  marsh:
    damage: 10
    rate: 1
    range: 115
    spreads: poisoned
    debuffs: {slowed: {strength: 30, seconds: 4}, poisoned: {strength: 9}}
  erosion:
    damage: 26
    rate: 1
    range: 115
    debuffs: {slowed: {strength: 25, seconds: 3}, armor_break: {strength: 75, seconds: 5}}
  ash: {damage: 5, rate: 0.8, range: 110, splash: 30, debuffs: {burning: {strength: 4}, poisoned: {strength: 4}}}
  magma:
    damage: 36
    rate: 0.33
    range: 110
    shot_speed: 200
    splash: 36
    debuffs: {burning: {strength: 9}, stunned: {seconds: 0.8}}
  quake: {damage: 44, rate: 0.4, range: 105, shot_speed: 240, splash: 50, debuffs: {rooted: {seconds: 0.8}}}

  # Its whirlpool washes all in it back along the road.
  maelstrom:
    damage: 44
    rate: 0.6
    range: 130
    splash: 50
    push: 36
    debuffs: {slowed: {strength: 45, seconds: 3}, frozen: {chance: 20}}
  # Those it kindles burst when they die.
  sunfire:
    damage: 44
    rate: 0.6
    range: 135
    shot_speed: 900
    splash: 55
    debuffs: {burning: {strength: 15}, kindled: {}}
  # Its roots strike all in range at once, and feed the towers beside it.
  worldtree:
    damage: 22
    rate: 0.5
    range: 120
    shot_speed: 900
    sweeps: true
    neighbours: {damage: 0.25}
    debuffs: {rooted: {seconds: 0.6}, armor_break: {strength: 100, seconds: 6}, poisoned: {strength: 11}}
  # It crushes armour and shields for good, and a share of full health with them.
  colossus:
    damage: 190
    rate: 0.16
    range: 140
    shot_speed: 200
    splash: 55
    crush: 0.12
    debuffs: {stunned: {seconds: 3}}
