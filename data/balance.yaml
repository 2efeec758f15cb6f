# What `stormgate balance` holds Defense to: rows of checks.
# A check lets `bot` play each seed, on Storm unless it names a `difficulty`, and takes a `measure` of each run.
# It will `take` their mean (the default), median, least or most, which must keep to its bounds:
# `least`, `most`, `above`, `below`. Times are in seconds. The measures are listed in docs/balance.md.
# `besides` lists further bots, whose runs are counted with its own.
# `over` divides by the same figure of that bot's first runs.
# `after` makes it a second run, with the profile that that bot's won run on Storm, on the same seed, leaves.
# `runs` keeps a check to that many of the seeds, where its margin is wide.
idle:
  - {says: latest wave lost on, bot: idle, measure: wave_lost, take: most, most: 6}

novice:
  - {says: median wave lost on, bot: novice, measure: wave_lost, take: median, least: 8, most: 14}

average:
  - {says: median wave lost on, bot: average, measure: wave_lost, take: median, least: 15}
  - {says: runs won, bot: average, measure: won, below: 0.5}

expert:
  - {says: runs won, bot: expert, measure: won, least: 0.7}
  - {says: "median Gate HP left, losses as 0", bot: expert, measure: gate_hp, take: median, below: 80}

clock:
  - {says: wave 5 ends, bot: expert, measure: wave_end, of: 5, take: median, least: 180, most: 345}
  - {says: wave 10 ends, bot: expert, measure: wave_end, of: 10, take: median, least: 450, most: 690}
  - {says: first Wraith, bot: expert, measure: first_seen, of: wraith, take: median, least: 600, most: 840}
  - {says: the Overflow starts, bot: expert, measure: overflow_start, take: median, least: 1260, most: 1680}

links:
  - {says: share of the expert's damage, bot: expert, measure: damage_share, of: link, least: 0.2, most: 0.45}
  - {says: "wins without Links, to wins with", bot: expert-no-links, measure: won, over: expert, below: 0.5, runs: 12}

choices:
  - {says: runs won with Fire, bot: expert-fire-frost, measure: won_with, of: fire, least: 0.5}
  - {says: runs won with Air, bot: expert-air-piercing, measure: won_with, of: air, least: 0.5}
  - {says: runs won with Earth, bot: expert-earth-chain, measure: won_with, of: earth, least: 0.5}
  - {says: runs won with Void, bot: expert, measure: won_with, of: void, least: 0.5}
  - {says: runs won with Piercing, bot: expert-air-piercing, measure: won_with, of: piercing, least: 0.5}
  - {says: runs won with Splash, bot: expert, measure: won_with, of: splash, least: 0.5}
  - {says: runs won with Chain, bot: expert-earth-chain, measure: won_with, of: chain, least: 0.5}
  - {says: runs won with Frost, bot: expert-fire-frost, measure: won_with, of: frost, least: 0.5}

# On Storm the expert has little to purify before the Overflow, so it is tried where it has.
purify:
  - {says: "average's waves without, to with", bot: average-no-purify, measure: waves_done, over: average, below: 1}
  - says: "expert's waves on Tempest without, to with"
    bot: expert-no-purify
    difficulty: tempest
    measure: waves_done
    over: expert
    below: 1
    runs: 20

second-run:
  - says: "expert's Energy by wave 5, to its first run's"
    bot: expert
    after: expert
    measure: energy_earned
    of: 5
    over: expert
    least: 1.2
    runs: 20
  - {says: runs that the novice loses, bot: novice, after: expert, measure: lost, least: 1, runs: 20}

calm:
  - {says: runs that average wins, bot: average, difficulty: calm, measure: won, least: 0.4, runs: 20}

tempest:
  - says: median wave of the expert's first leak
    bot: expert
    difficulty: tempest
    measure: wave_first_hurt
    take: median
    least: 10
    most: 20
    runs: 20
