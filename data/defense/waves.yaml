# w is the wave number.
count:
  base: 5           # the wave's base count is floor(base x growth^(w - 1))
  growth: 1.15
  limit: 400        # past this base count, enemies gain health instead of numbers

hp_growth: 0.12     # health is times 1 + hp_growth x (w - 1)
early_hp: {start: 0.30, per_wave: 0.04}   # and times min(1, start + per_wave x (w - 1))
reward_growth: 0.15 # a kill pays floor(reward x (1 + reward_growth x w))
boss_every: 10      # boss level is max(1, floor(w / boss_every))

# `share` is of the base count, rounded up. A boss comes once a wave, or as often as its level on a boss wave.
enemies:
  spawn: {hp: 100, reward: 5, gate_damage: 4, share: 0.7}
  wraith:
    hp: 60
    reward: 15
    gate_damage: 4
    charge: 3
    share: 0.2
    share_follows_corruption: true
    from_wave: 12
    from_corruption: 50
  titan:
    hp: 500
    reward: 100
    gate_damage: 25
    boss: true
    resonance_per_level: 2
    from_wave: 18
    from_corruption: 75
  stone:
    hp: 400
    reward: 25
    gate_damage: 10
    charge: 2
    share: 0.035
    from_wave: 14
    column: {size: 4, gap_seconds: 2.5}   # they come by themselves, in single file

timing:
  pack_size_per_wave: 0.4   # a pack holds up to ceil(w x this)
  largest_pack: 40
  spawn_gap_seconds: 0.5
  spread_seconds: [20, 28, 35, 40, 43]   # by wave; the last holds from then on
  longest_lull_seconds: 7
  break_seconds: 16
  countdown_seconds: 3

perfect: {forgiven_leaks: 1, forgiven_until_wave: 3}

# Comes in place of a wave if a break ends with Corruption at its cap, and takes no wave number.
overflow:
  enemies: {spawn: 290, wraith: 20, titan: 3, stone: 4}
  pack_size: 20
  spread_seconds: 46
  least_wave: 32     # its enemies are those of this wave, or of the last one if that is later
  # Surviving pays base x (1 + growth x Overflows survived, in any run), this one counted.
  resonance: {base: 10, growth: 0.5, most: 50}

# Conduits get this status once no wave has been cleared for so long. In the Overflow, time counts from the last spawn.
stuck: {after_seconds: 120, status: rallied}
# Once a run, the first break that begins at this Corruption or more is longer.
mercy: {corruption: 95, extra_seconds: 10}
