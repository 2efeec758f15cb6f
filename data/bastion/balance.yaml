# What `stormgate balance --mode bastion` holds the game to. The head of data/balance.yaml explains the keys.
idle:
  - {says: latest encounter lost in, bot: idle, measure: encounter_lost, take: most, most: 1}

novice:
  - {says: runs won, bot: novice, measure: won, below: 0.2}
  - {says: first encounters held, bot: novice, measure: first_encounter_held, least: 0.6}

expert:
  - {says: runs won, bot: expert, measure: won, least: 0.5, most: 0.9}
  - {says: median Health left by a win, bot: expert, measure: health_won_with, take: median, below: 0.5}

length:
  - {says: shortest encounter, bot: expert, measure: shortest_encounter, take: least, least: 360}
  - {says: longest encounter, bot: expert, measure: longest_encounter, take: most, most: 720}

pace:
  - {says: latest wave of the first barrage, bot: novice, measure: wave_first_shot_at, take: most, most: 3}
  - {says: longest time with no enemy out, bot: expert, measure: longest_lull, take: most, most: 7}
  - {says: least time between two moves, bot: expert, measure: quickest_moves, take: least, least: 2}

synergies:
  - {says: "wins without them, to the expert's", bot: expert-no-synergies, measure: won, over: expert, most: 0.667}

moves:
  - {says: "wins without them, to the expert's", bot: expert-no-moves, measure: won, over: expert, most: 0.667}

builds:
  - {says: leading synergies that win, bot: expert, measure: winning_builds, least: 3}

pieces:
  - {says: "weakest shape's damage, to the mean", bot: expert, measure: weakest_shape, least: 0.6}
  - {says: "strongest shape's", bot: expert, measure: strongest_shape, most: 1.5}
  # With every type unlocked. A Dynamo gives up damage for Gold, and a Prism gains nothing by its own synergy.
  - {says: "weakest type's", bot: expert, after: expert, difficulty: eclipse, measure: weakest_type, runs: 24, least: 0.4}
  - {says: "strongest type's", bot: expert, after: expert, difficulty: eclipse, measure: strongest_type, runs: 24, most: 1.5}

eclipse:
  - {says: runs won after a win on Storm, bot: expert, after: expert, difficulty: eclipse, measure: won, runs: 24, least: 0.1, most: 0.6}
