lives: 20
resources: {gold: 60, wood: 30, stone: 6}
income: {gold: 30, wood: 10, stone: 3}
income_per_branch: {gold: 12}
xp_to_level: [10, 8]

rewards_offered: 3
rewards:
  lives: {effects: [{do: gain, what: lives, amount: 3, per_round: 0.5}]}
  gold_income: {sort: resource, effects: [{do: income, what: gold, amount: 3, per_round: 1}]}
  wood_income: {sort: resource, effects: [{do: income, what: wood, amount: 3, per_round: 0.5}]}
  stone_income: {sort: resource, from_level: 2, effects: [{do: income, what: stone, amount: 2, per_round: 0.25}]}
  gold: {sort: resource, effects: [{do: gain, what: gold, amount: 30, per_round: 5}]}
  wood: {sort: resource, effects: [{do: gain, what: wood, amount: 20, per_round: 4}]}
  stone: {sort: resource, from_level: 2, effects: [{do: gain, what: stone, amount: 10, per_round: 2}]}
  extra_draw: {effects: [{do: boon, what: draw, amount: 1}, {do: gain, what: gold, amount: 10, per_round: 2}]}
  recipe_bonus: {from_level: 3, effects: [{do: reveal_terrain, amount: 1}]}
  fortification: {from_level: 5, effects: [{do: fortify, amount: 4, per_round: 0.5}]}
  essence_boost: {from_level: 6, effects: [{do: element}]}
  tower_card: {weight: 2, effects: [{do: pick, what: tower}]}
  terrain_card: {effects: [{do: pick, what: terrain}]}
  path_card: {effects: [{do: pick, what: path}]}
  building_card: {effects: [{do: pick, what: building}]}
  special_card: {weight: 2, effects: [{do: pick, what: special}]}

# The Forge's projects. A boon for towers is in percent.
research:
  tempered_steel: {stone: 12, rounds: 3, effects: [{do: boon, what: damage, amount: 20}]}
  clockwork: {stone: 12, rounds: 3, effects: [{do: boon, what: rate, amount: 15}]}
  ground_lenses: {stone: 8, rounds: 2, effects: [{do: boon, what: range, amount: 10}]}
  keen_edges: {stone: 8, rounds: 2, effects: [{do: boon, what: crit, amount: 10}]}
  storm_coils: {stone: 14, rounds: 4, effects: [{do: boon, what: chain, amount: 30}]}
  surveying: {stone: 6, rounds: 2, effects: [{do: boon, what: reach, amount: 1}]}
  masonry: {stone: 6, rounds: 2, effects: [{do: gain, what: lives, amount: 6}]}
  minting: {stone: 8, rounds: 3, effects: [{do: income, what: gold, amount: 15}]}

boss_every: 10
boss_gold: 100

side_quests: 3
quests:
  landscaper: {measure: recipes, goal: 3}
  architect: {measure: tower_level, goal: 5}
  long_way_round: {measure: road, goal: 14}
  pathfinder: {measure: explored, goal: 90}
  founder: {measure: buildings, goal: 4}
  unbroken: {measure: flawless_waves, goal: 5}
  prospector: {measure: mines, goal: 2}
  wayfarer: {measure: sites_used, goal: 5}

unlocks:
  toll_house: {card: toll_house, quests: 1}
  harbor: {card: harbor, quests: 3}
  forge: {card: forge, wins: 1}
  marketplace: {card: marketplace, quests: 6}
  library: {card: library, wins: 2}
