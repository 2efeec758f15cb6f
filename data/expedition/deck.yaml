draw: 5
largest_hand: 10
hold_fee: 5
redraw_fee: 10
smallest_deck: 7
thinning_fee: 15
offered: 3
highest_level: 10

# A step never offers what an earlier one took, and one with a single card asks nothing.
draft:
  - {pick: terrain, copies: 2, among: [forest, mountain, plain, river, swamp]}
  - {pick: terrain, copies: 2, among: [forest, mountain, plain, river, swamp]}
  - {pick: tower, among: [arrow, bombard, scout]}
  - {pick: building, among: [woodcutter, fishery, herb_hut, quarry]}
  - {pick: building, among: [woodcutter, fishery, herb_hut, quarry]}
  - {pick: path, among: [path]}
  - {pick: essence, among: [frost, flame, thorn, boulder]}

cards:
  forest: {category: terrain, cost: {gold: 5}, price: 15, reveals: 1, pool: terrain}
  mountain: {category: terrain, cost: {gold: 5}, price: 15, reveals: 1, pool: terrain}
  plain: {category: terrain, cost: {gold: 5}, price: 15, reveals: 1, pool: terrain}
  river: {category: terrain, cost: {gold: 5}, price: 15, reveals: 1, pool: terrain}
  swamp: {category: terrain, cost: {gold: 5}, price: 15, reveals: 1, pool: terrain}

  path: {category: path, price: 20, reach: 2, reveals: 2, pool: path}
  crossroad: {category: path, price: 20, plays: 2, reach: 3, reveals: 2, branches: true, pool: special}

  arrow: {category: tower, cost: {gold: 15, wood: 5}, price: 30, pool: tower}
  bombard: {category: tower, cost: {gold: 20, wood: 8}, price: 35, ground: [mountain, plain, swamp], pool: tower}
  scout: {category: tower, cost: {gold: 10, wood: 5}, price: 20, reveals: 3, pool: tower}

  frost: {category: tower, cost: {gold: 18, wood: 8}, elements: [water]}
  flame: {category: tower, cost: {gold: 18, wood: 8}, elements: [fire]}
  thorn: {category: tower, cost: {gold: 18, wood: 8}, elements: [nature]}
  boulder: {category: tower, cost: {gold: 18, wood: 8}, elements: [earth]}

  ice: {category: tower, cost: {gold: 28, wood: 20, stone: 5}, elements: [water, water]}
  inferno: {category: tower, cost: {gold: 28, wood: 20, stone: 5}, elements: [fire, fire]}
  overgrowth: {category: tower, cost: {gold: 28, wood: 20, stone: 5}, elements: [nature, nature]}
  fortress: {category: tower, cost: {gold: 28, wood: 20, stone: 5}, elements: [earth, earth]}

  steam: {category: tower, cost: {gold: 24, wood: 17, stone: 3}, elements: [water, fire]}
  marsh: {category: tower, cost: {gold: 24, wood: 17, stone: 3}, elements: [water, nature]}
  erosion: {category: tower, cost: {gold: 24, wood: 17, stone: 3}, elements: [water, earth]}
  ash: {category: tower, cost: {gold: 24, wood: 17, stone: 3}, elements: [fire, nature]}
  magma: {category: tower, cost: {gold: 24, wood: 17, stone: 3}, elements: [fire, earth]}
  quake: {category: tower, cost: {gold: 24, wood: 17, stone: 3}, elements: [nature, earth]}

  maelstrom: {category: tower, cost: {gold: 36, wood: 28, stone: 9}, elements: [water, water, water]}
  sunfire: {category: tower, cost: {gold: 36, wood: 28, stone: 9}, elements: [fire, fire, fire]}
  worldtree: {category: tower, cost: {gold: 36, wood: 28, stone: 9}, elements: [nature, nature, nature]}
  colossus: {category: tower, cost: {gold: 36, wood: 28, stone: 9}, elements: [earth, earth, earth]}

  woodcutter: {category: building, cost: {wood: 5}, price: 20, plays: 2, ground: [forest], pool: building}
  quarry: {category: building, cost: {wood: 8}, price: 20, plays: 2, ground: [mountain], pool: building}
  fishery:
    {category: building, cost: {wood: 8}, price: 20, plays: 2, ground: [plain, forest, swamp], beside: river, pool: building}
  harbor: {category: building, cost: {wood: 12}, price: 25, plays: 2, ground: [river], pool: building}
  herb_hut: {category: building, cost: {wood: 3}, price: 15, plays: 2, ground: [swamp], pool: building}
  toll_house: {category: building, cost: {wood: 10}, price: 25, plays: 2, ground: [plain, river], pool: building}
  forge: {category: building, cost: {wood: 12}, price: 25, plays: 1, ground: [mountain], pool: building}
  marketplace: {category: building, cost: {wood: 14, stone: 4}, price: 30, plays: 1, ground: [plain], pool: special}
  library:
    {category: building, cost: {wood: 12, stone: 5}, price: 30, plays: 1, ground: [plain], pool: special, from_level: 2}
  trading_post: {category: building, cost: {wood: 10}, price: 20, plays: 1, ground: [plain], pool: special, from_level: 2}
