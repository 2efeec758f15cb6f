# What `stormgate balance --mode bastion` holds the game to. The head of data/balance.yaml explains the keys.
idle:
  - {says: latest encounter lost in, bot: idle, measure: encounter_lost, take: most, most: 1}

novice:
  - {says: runs won, bot: novice, measure: won, below: 0.2}

expert:
  - {says: runs won, bot: expert, measure: won, least: 0.5, most: 0.9}
  - {says: median Health left by a win, bot: expert, measure: health_won_with, take: median, below: 0.5}

length:
  - {says: shortest encounter, bot: expert, measure: shortest_encounter, take: least, least: 360}
  - {says: longest encounter, bot: expert, measure: longest_encounter, take: most, most: 720}

synergies:
  - {says: "wins without them, to the expert's", bot: expert-no-synergies, measure: won, over: expert, most: 0.667}

moves:
  - {says: "wins without them, to the expert's", bot: expert-no-moves, measure: won, over: expert, most: 0.667}

builds:
  - {says: leading synergies that win, bot: expert, measure: winning_builds, least: 3}
