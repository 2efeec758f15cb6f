# docs/bastion-rules.md lists the stats. Cells are [column, row], rows run upwards, and distances are in cells.
# A shape has an aim for each quarter turn clockwise.
shapes:
  I:
    cells: [[0, 0], [0, 1], [0, 2], [0, 3]]
    fires: beams
    damage: 27
    rate: 0.8
    girth: 0.3
    # Upright it burns its column. Lying, it grazes the row above itself from wall to wall.
    aims:
      - &upright {ways: [[0, 1]], offset: [0, -3]}
      - &lying {ways: [[1, 0], [-1, 0]], offset: [0, 1]}
      - *upright
      - *lying
  O:
    cells: [[0, 0], [1, 0], [0, 1], [1, 1]]
    fires: homing
    damage: 24
    rate: 0.45
    range: 3.2
    shot_speed: 9
    adds: {splash: 1.1}
    aims: [{zone: [0, 6]}, {zone: [3.5, 4]}, {zone: [0, 1.5]}, {zone: [-3.5, 4]}]
  T:
    cells: [[0, 0], [1, 0], [2, 0], [1, 1]]
    fires: bolts
    damage: 4.1
    rate: 1.3
    aims:
      - {ways: [[-1, 6], [0, 1], [1, 6]]}
      - {ways: [[0, 1], [1, 3], [2, 3]]}
      - {ways: [[-1, 2], [0, 1], [1, 2]]}
      - {ways: [[0, 1], [-1, 3], [-2, 3]]}
  S:
    cells: [[0, 0], [1, 0], [1, 1], [2, 1]]
    fires: bolts
    damage: 5.3
    rate: 1.3
    girth: 0.35
    adds: {chain: 2}
    aims: [{ways: [[3, 1]]}, {ways: [[1, 3]]}, {ways: [[3, 2]]}, {ways: [[2, 3]]}]
  Z:
    cells: [[1, 0], [2, 0], [0, 1], [1, 1]]
    fires: bolts
    damage: 5.3
    rate: 1.3
    girth: 0.35
    adds: {chain: 2}
    aims: [{ways: [[-3, 1]]}, {ways: [[-1, 3]]}, {ways: [[-3, 2]]}, {ways: [[-2, 3]]}]
  J:
    cells: [[0, 0], [1, 0], [1, 1], [1, 2]]
    fires: homing
    damage: 14
    rate: 1.1
    range: 3.6
    shot_speed: 11
    adds: {push: 0.15}
    aims: [{zone: [-1, 3]}, {zone: [-3, 2]}, {zone: [-1, 0]}, {zone: [-2, 5]}]
  L:
    cells: [[0, 0], [1, 0], [0, 1], [0, 2]]
    fires: homing
    damage: 13.5
    rate: 1.1
    range: 3.6
    shot_speed: 11
    adds: {push: 0.15}
    aims: [{zone: [1, 3]}, {zone: [2, 5]}, {zone: [1, 0]}, {zone: [3, 2]}]

types:
  plain: {weight: 3, price: 0.8, adds: {damage: 0.2, toughness: 0.3}}
  fire: {weight: 3, adds: {burn: 0.14}}
  air: {weight: 3, adds: {rate: 0.3, toughness: -0.15}}
  earth: {weight: 3, adds: {toughness: 0.7, slow: 0.2}}
  void: {weight: 2, price: 1.2, adds: {expose: 0.5, damage: 0.1}}
  prism: {weight: 1, price: 1.4, adds: {toughness: -0.2}}
  dynamo: {weight: 2, price: 1.2, adds: {damage: -0.2, gold: 4}}
  hammer: {weight: 2, price: 1.2, adds: {stun: 0.2, damage: 0.5, rate: -0.2}}

# Each counts once for every edge that the two share. `times` multiplies again with each, on purpose.
# A full board has many edges however it is laid, so like types give far more than unlike ones.
synergies:
  masonry: {between: [plain, plain], adds: {damage: 0.33, toughness: 0.1}}
  kiln: {between: [plain, fire], adds: {damage: 0.06}}
  chimes: {between: [plain, air], adds: {crit: 0.07}}
  bedrock: {between: [plain, earth], adds: {toughness: 0.15, thorns: 0.3}}
  inferno: {between: [fire, fire], adds: {burn: 0.2}}
  gale: {between: [air, air], times: {rate: 1.15}}
  rampart: {between: [earth, earth], adds: {toughness: 0.15, damage: 0.27}}
  wildfire: {between: [fire, air], adds: {chain: 0.17}}
  magma: {between: [fire, earth], adds: {splash: 0.12}}
  sandstorm: {between: [air, earth], adds: {slow: 0.04, rate: 0.04}}
  rift: {between: [void, void], adds: {crush: 0.008}}
  eclipse: {between: [void, fire], times: {damage: 1.12}}
  thunderhead: {between: [void, air], adds: {crit: 0.08, chain: 0.15}}
  gravity: {between: [void, earth], adds: {push: 0.1, damage: 0.1}}
  refraction: {between: [prism], times: {damage: 1.16}}
  kaleidoscope: {between: [prism, prism], times: {damage: 1.3, rate: 1.1}}
  windmill: {between: [dynamo, air], adds: {gold: 0.5, rate: 0.14}}
  boiler: {between: [dynamo, fire], adds: {recharge: 0.04, damage: 0.2}}
  quake: {between: [hammer, earth], adds: {stun: 0.06, splash: 0.15}}
  anvil: {between: [hammer, plain], times: {damage: 1.12}}

traits:
  keen: {adds: {crit: 0.3}}
  swift: {adds: {rate: 0.3}}
  sturdy: {adds: {toughness: 1, damage: 0.15}}
  barbed: {adds: {thorns: 1.5, toughness: 0.3}}
  forked: {adds: {chain: 1}}
  heavy: {adds: {splash: 1, damage: 0.05}}
most_traits: 2

level: {times: {damage: 1.35, toughness: 1.15}}
highest_level: 5
health: 100
statuses: {burn: burning, slow: slowed, stun: stunned, expose: exposed}
