# What `stormgate balance --mode expedition` holds the game to. The head of data/balance.yaml explains the keys.
# A run is won when its first boss falls. With `endless: true`, the bot plays on past him.
idle:
  - {says: latest wave lost on, bot: idle, measure: wave_lost, take: most, most: 5}

novice:
  - {says: runs won, bot: novice, measure: won, below: 0.2}
  - {says: median wave lost on, bot: novice, measure: wave_lost, take: median, least: 6, most: 12}

average:
  - {says: "last wave, to the novice's", bot: average, measure: wave, over: novice, above: 1.1}
  - {says: "wins, to the expert's", bot: average, measure: won, over: expert, below: 0.6}

expert:
  - {says: runs won, bot: expert, measure: won, least: 0.5, most: 0.9}

cards:
  - {says: kinds of card played, bot: expert, besides: [expert-any-draft, average, novice], measure: cards_played, least: 1}

resources:
  - {says: share of its Gold that the expert spends, bot: expert, measure: spent, of: gold, take: median, least: 0.6}
  - {says: share of its Wood, bot: expert, measure: spent, of: wood, take: median, least: 0.6}
  - {says: share of its Stone, bot: expert, measure: spent, of: stone, take: median, least: 0.4}

# Each pick both wins and loses. Some have only 7 runs of the 40, which bear no closer bounds.
draft:
  - {says: wins with Forest, bot: expert-any-draft, measure: won_with, of: forest, above: 0, below: 1}
  - {says: wins with Mountain, bot: expert-any-draft, measure: won_with, of: mountain, above: 0, below: 1}
  - {says: wins with Plain, bot: expert-any-draft, measure: won_with, of: plain, above: 0, below: 1}
  - {says: wins with River, bot: expert-any-draft, measure: won_with, of: river, above: 0, below: 1}
  - {says: wins with Swamp, bot: expert-any-draft, measure: won_with, of: swamp, above: 0, below: 1}
  - {says: wins with Arrow, bot: expert-any-draft, measure: won_with, of: arrow, above: 0, below: 1}
  - {says: wins with Bombard, bot: expert-any-draft, measure: won_with, of: bombard, above: 0, below: 1}
  - {says: wins with Scout, bot: expert-any-draft, measure: won_with, of: scout, above: 0, below: 1}
  - {says: wins with Woodcutter, bot: expert-any-draft, measure: won_with, of: woodcutter, above: 0, below: 1}
  - {says: wins with Fishery, bot: expert-any-draft, measure: won_with, of: fishery, above: 0, below: 1}
  - {says: wins with Herb Hut, bot: expert-any-draft, measure: won_with, of: herb_hut, above: 0, below: 1}
  - {says: wins with Quarry, bot: expert-any-draft, measure: won_with, of: quarry, above: 0, below: 1}
  - {says: wins with Frost, bot: expert-any-draft, measure: won_with, of: frost, above: 0, below: 1}
  - {says: wins with Flame, bot: expert-any-draft, measure: won_with, of: flame, above: 0, below: 1}
  - {says: wins with Thorn, bot: expert-any-draft, measure: won_with, of: thorn, above: 0, below: 1}
  - {says: wins with Boulder, bot: expert-any-draft, measure: won_with, of: boulder, above: 0, below: 1}

bosses:
  - {says: wins against Water, bot: expert-any-draft, measure: won_with, of: water, above: 0, below: 1}
  - {says: wins against Fire, bot: expert-any-draft, measure: won_with, of: fire, above: 0, below: 1}
  - {says: wins against Nature, bot: expert-any-draft, measure: won_with, of: nature, above: 0, below: 1}
  - {says: wins against Earth, bot: expert-any-draft, measure: won_with, of: earth, above: 0, below: 1}

tiers:
  - {says: runs that average wins on Calm, bot: average, difficulty: calm, measure: won, least: 0.4, runs: 16}
  - {says: runs that the expert wins on Tempest, bot: expert, difficulty: tempest, measure: won, least: 0.2, most: 0.7, runs: 16}
  - {says: and on Cataclysm, bot: expert, difficulty: cataclysm, measure: won, above: 0, most: 0.4, runs: 16}

endless:
  - {says: latest wave that the expert falls on, bot: expert, endless: true, measure: wave_lost, take: most, most: 40, runs: 4}
