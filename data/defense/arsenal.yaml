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

# It costs a Conduit's price and the surcharge, and takes the same upgrades. In a Link it is a plain Conduit.
hammer: {surcharge: 15, damage: 1, range: 70, every_seconds: 3, status: stunned}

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
  crossing: {factor: 0.5, base: 0.5}

# A Link between these elements has that effect of combat.yaml.
attunements:
  inferno: [fire, fire]
  gale: [air, air]
  rampart: [earth, earth]
  rift: [void, void]
  wildfire: [fire, air]
  magma: [fire, earth]
  eclipse: [fire, void]
  sandstorm: [air, earth]
  thunderhead: [air, void]
  gravity: [earth, void]

# The Conduits of a triangle of Links fire this much faster, however many triangles they are in.
# With `erupts`, an Overload also hits all that stand on its ground.
circuit: {rate: 1.15, erupts: true}

# Ability damage is times 1 + ability_growth x (w - 1).
ability_growth: 0.12
zap: {price: 5, cooldown_seconds: 3, damage: 50}
overload: {price: 50, cooldown_seconds: 30, damage: 100, radius: 150, status: overloaded}

# Each is bought once a run, for Charge. `link` is how much the Conduit's damage counts in its Links.
# A Conduit whose shots give a status prefers an enemy without it.
elements:
  fire: {price: 25, damage: 1.5, range: 0.8}
  air: {price: 25, damage: 0.85, range: 1.4, link: 1.7}
  earth: {price: 25, status: mired}
  void: {price: 40, status: marked}

# Tier 3: one of these impacts of combat.yaml, for all Conduits. Prices are in Charge.
advanced:
  choices: [piercing, splash, chain, frost]
  price: 50
  respec_price: 50
