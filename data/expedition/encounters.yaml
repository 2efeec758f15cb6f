# An effect's amount is `amount + per_round * round`, rounded down. docs/expedition-rules.md lists the verbs.

mine_costs:
  - {gold: 40, wood: 15}
  - {gold: 45, wood: 20, stone: 8}
  - {gold: 60, wood: 30, stone: 20}

sites:
  hidden_cache:
    trigger: found
    by_chance: true
    options:
      gold: {effects: [{do: gain, what: gold, amount: 12, per_round: 3}]}
      wood: {effects: [{do: gain, what: wood, amount: 8, per_round: 2}]}
      lives: {effects: [{do: gain, what: lives, amount: 1, per_round: 0.25}]}
  event_field: {trigger: event}
  merchant: {trigger: shop}
  monster_spawner:
    monsters_per_round: 10
    options:
      destroy: {cost: {gold: 12}, cost_per_round: {gold: 3}, effects: [{do: gain, what: xp, amount: 4, per_round: 2}]}
  ancient_watchtower:
    options:
      climb: {effects: [{do: reveal_around, amount: 2}]}
  holy_spring:
    terrain: river
    options:
      drink: {effects: [{do: gain, what: lives, amount: 7}]}
  abandoned_mine:
    terrain: mountain
    options:
      stone: {effects: [{do: gain, what: stone, amount: 10, per_round: 2}]}
      gold: {effects: [{do: gain, what: gold, amount: 20, per_round: 4}]}
  training_ground:
    options:
      train: {effects: [{do: train_tower, amount: 12, per_round: 1.5}]}
  ancient_monolith:
    options:
      wake: {effects: [{do: raise_neighbours, amount: 2}]}
  scholars_retreat:
    options:
      study: {effects: [{do: study, amount: 2}]}
  refugee_camp:
    options:
      shelter:
        effects: [{do: income, what: gold, amount: 6, per_round: 1}, {do: notoriety, amount: 8, per_round: 0.5}]
  element_source: {trigger: mine}

events:
  magical_find:
    mood: positive
    by_chance: true
    options:
      gold: {effects: [{do: gain, what: gold, amount: 20, per_round: 4}]}
      stone: {effects: [{do: gain, what: stone, amount: 8, per_round: 1.5}]}
      lives: {effects: [{do: gain, what: lives, amount: 2, per_round: 0.3}]}
  bandit_raid:
    mood: negative
    options:
      pay: {cost: {gold: 8}, cost_per_round: {gold: 3}}
      resist: {effects: [{do: lose_lives, amount: 1, per_round: 0.3}]}
  dark_prophecy:
    from_round: 3
    options:
      embrace: {effects: [{do: monsters, amount: 30, per_round: 2}, {do: wave_xp, amount: 50, per_round: 5}]}
      ignore: {}
  monster_migration:
    mood: timed
    from_round: 2
    options:
      brace: {effects: [{do: monsters, amount: 15, per_round: 2}]}
  forgotten_knowledge:
    mood: positive
    options:
      read: {effects: [{do: gain, what: xp, amount: 8, per_round: 3}]}
  wandering_merchants:
    options:
      browse: {effects: [{do: shop, what: wandering_merchants}]}
      ignore: {}
  nature_awakening:
    mood: positive
    options:
      look: {effects: [{do: reveal_hexes, amount: 5, per_round: 1}]}
  ruined_outpost:
    options:
      rebuild: {effects: [{do: pick, what: building}]}
      loot: {effects: [{do: gain, what: gold, amount: 18, per_round: 4}]}
  elite_vanguard:
    from_round: 4
    options:
      challenge: {effects: [{do: elite, amount: 5}]}
      ignore: {}
  eclipse:
    from_round: 6
    options:
      pay: {cost: {gold: 10}, cost_per_round: {gold: 3}}
      endure: {effects: [{do: eclipse}]}
  wandering_builder:
    mood: positive
    from_round: 3
    options:
      hire: {effects: [{do: raise_tower, amount: 1}]}
  cartographer:
    mood: positive
    from_round: 2
    options:
      look: {effects: [{do: reveal_site, amount: 1}]}
  deforestation:
    from_round: 2
    options:
      clear: {effects: [{do: raze, amount: 15, per_round: 2}]}
      ignore: {}
