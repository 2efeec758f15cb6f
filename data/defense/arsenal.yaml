# What the player builds and fires. w is the wave number.
conduit:
  damage: 15
  range: 80
  rate: 1
  shot_speed: 300
  price: {base: 25, step: 5, most: 175}
  limit: 30
  move_price: 10
  refund: 0.5

# A level costs round(price x growth^levels owned) and adds `gain` of the base value.
upgrades:
  damage: {price: 15, growth: 1.2, levels: 10, gain: 0.10}
  range: {price: 20, growth: 1.2, levels: 8, gain: 0.10}
  speed: {price: 25, growth: 1.25, levels: 5, gain: 0.15}

link:
  price: {base: 15, step: 2}
  reach: 160
  per_conduit: 3
  limit: 10
  half_width: 10
  damage_per_second: 10
  # A crossing deals factor x (both Conduits' shot damage) x (base + length / reach).
  crossing: {factor: 2, base: 0.5}

# Ability damage is times 1 + ability_growth x (w - 1).
ability_growth: 0.12
zap: {price: 5, cooldown_seconds: 3, damage: 50}
overload: {price: 50, cooldown_seconds: 30, damage: 100, radius: 150, status: overloaded}

# The wave after which each tool opens.
unlocks: {upgrades: 1, links: 3, overload: 5}
