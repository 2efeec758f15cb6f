gold: 20
starting_pieces: 2
pay: {first: 18, per_wave: 2}
flawless: 0.2
mending: 15

offered: 3
skip_gold: 16
stalls: 5
wares:
  piece: {price: 30, per_wave: 1, weight: 3, draft_weight: 3}
  upgrade: {price: 24, per_wave: 0.5, weight: 4, draft_weight: 2}
  retype: {price: 14, per_wave: 0.5, weight: 2, draft_weight: 1}
  reshape: {price: 10, per_wave: 0.5, weight: 1, draft_weight: 1}
  trait: {price: 22, per_wave: 1, weight: 2, draft_weight: 2}
reroll: [4, 3]
resale: 0.3

xp_to_level: {first: 16, per_wave: 10}
boons:
  whetstone: {adds: {damage: 0.15}}
  tailwind: {adds: {rate: 0.1}}
  mortar: {adds: {toughness: 0.3}}
  hawk_eye: {adds: {crit: 0.08}}
  resonance: {favours: {synergy: 0.2}}
  bulwark: {favours: {health: 12}}
  tithe: {favours: {pay: 0.15}, most: 2}
  haggler: {favours: {discount: 0.12}, most: 2}
  capacitor: {favours: {overload: 0.6}, most: 2}
  still_mind: {favours: {focus: 0.6}, most: 1}
  plumb_line: {favours: {row_beam: 0.6}, most: 2}
  long_lens: {shapes: [I], times: {damage: 1.35}, most: 2}
  powder_keg: {shapes: [O], adds: {splash: 0.4, damage: 0.25}, most: 2}
  scatter: {shapes: [T], times: {rate: 1.3}, most: 2}
  rebound: {shapes: [S, Z], adds: {chain: 1, damage: 0.1}, most: 2}
  barbs: {shapes: [J, L], adds: {push: 0.15, damage: 0.3}, most: 2}

# A record is the best of any one run, but for `wins`, which counts scenarios.
unlocks:
  void: {record: encounters, least: 1}
  hammer: {record: bosses, least: 1}
  dynamo: {record: rows, least: 2}
  prism: {record: synergies, least: 8}

perks:
  nest_egg: {needs: {record: best_wave, least: 4}, favours: {gold: 15}}
  steady_hands: {needs: {record: dodges, least: 10}, favours: {focus: 0.3}}
  honed: {needs: {record: best_wave, least: 12}, adds: {damage: 0.08}}
  regular: {needs: {record: level, least: 6}, favours: {discount: 0.08}}
  attuned: {needs: {record: edges, least: 40}, favours: {synergy: 0.1}}
  deep_roots: {needs: {record: encounters, least: 2}, favours: {health: 10, mending: 5}}
  mason: {needs: {record: rows, least: 4}, favours: {row_beam: 0.3}}
  storm_heart: {needs: {record: bosses, least: 2}, favours: {overload: 0.3}}
  veteran: {needs: {record: wins, least: 1}, favours: {xp: 0.15}}
