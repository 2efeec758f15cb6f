# A prestige pays floor(perfect waves x per_perfect_wave + Overflows x per_overflow) of this run, and a bonus the first time.
reward: {per_perfect_wave: 0.5, per_overflow: 10, first_time: 10}

# Every run after the first prestige.
acceleration: {energy: 60, charge: 15, energy_gain: 0.2, unlocks: [links]}
enemy_hp_per_prestige: 0.08

# It stands on the first Ley Line from the start. From that level of its element's Mastery, its shots get the impact.
legendary: {damage: 1.5, range: 1.25, impact: legendary, impact_from_mastery: 5}

# The shop, in Resonance. Each level has a price, and a value that takes the place of the last.
# Mastery is bought for each element, up to level base + prestiges; its value is extra damage.
mastery: {prices: [1, 2, 4, 6, 10], values: [0.1, 0.2, 0.35, 0.5, 0.75]}
mastery_base_level: 1
perks:
  energy_affinity: {prices: [3, 5, 8], values: [0.1, 0.2, 0.35]}   # extra Energy
  ley_line_expansion: {prices: [5, 5, 5, 5, 5], values: [1, 2, 3, 4, 5]}   # levels of junctions in map.yaml
  charge_reserve: {prices: [4, 4], values: [10, 20]}   # on the cap
  link_mastery: {prices: [6], values: [2]}   # more Links
