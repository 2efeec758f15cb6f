most_slow: 0.6

terrains:
  forest: {towers: {crit: 0.2}, salvage: wood}
  mountain: {towers: {range: 0.2}, salvage: stone}
  plain: {towers: {rate: 0.25}}
  river: {towers: {chain: 0.2}}
  swamp: {slow: 0.2, salvage: wood}

# A tile belongs to one recipe at most, and a higher tier takes tiles from a lower.
recipes:
  mountain_range:
    tier: 1
    shape: [[0, 0, mountain], [1, 0, mountain], [2, 0, mountain]]
    towers: {range: 0.1}
    reaches_neighbours: true
  thicket:
    tier: 1
    shape: [[0, 0, forest], [1, 0, forest], [0, 1, forest]]
    towers: {crit: 0.08}
  wide_fields:
    tier: 1
    shape: [[0, 0, plain], [1, 0, plain], [0, 1, plain]]
    income_per_tile: {gold: 3}
  rivercourse:
    tier: 1
    shape: [[0, 0, river], [1, 0, river], [2, 0, river]]
    slow: 0.1
  moorland:
    tier: 1
    shape: [[0, 0, swamp], [1, 0, swamp], [0, 1, swamp]]
    poison: 4
  storm_peak:
    tier: 2
    shape: [[0, 2, mountain], [1, 2, mountain], [2, 2, mountain], [1, 1, river], [2, 1, river], [2, 0, forest]]
    towers: {chain: 1}
    reaches_neighbours: true

buildings:
  woodcutter: {income: {wood: 6}, adjacency: {to: forest, income: {wood: 3}}}
  quarry: {income: {stone: 5}, adjacency: {to: mountain, income: {stone: 2}}}
  fishery: {income: {gold: 3, wood: 5}, adjacency: {to: river, income: {gold: 2}}}
  harbor: {income: {gold: 5, wood: 2, stone: 1}, adjacency: {to: river, income: {wood: 2, stone: 1}}}
  herb_hut: {heals_every: 2, adjacency: {to: forest, per: 2, rounds_saved: 1}}
  toll_house: {income: {gold: 5}, adjacency: {to: road, income: {gold: 3}}}
  forge: {service: research, adjacency: {to: mountain, per: 2, rounds_saved: 1}}
  marketplace: {income: {gold: 10}, service: shop, adjacency: {to: building, income: {gold: 2}}}
  library: {draws: 1, research_rounds_saved: 1, adjacency: {to: forge, discount: 10}}
  trading_post: {service: thin}
