count: {limit: 400}
early_hp: {start: 0.30, per_wave: 0.05}
enemies:
  spawn: {gate_damage: 5}
  wraith: {gate_damage: 5}
  titan: {gate_damage: 25}
  # A test that wants Stones in its waves asks for `STONES`.
  stone: {hp: 260, reward: 25, gate_damage: 8, charge: 2, share: 0, from_wave: 14, column: {size: 3, gap_seconds: 2.5}}
timing:
  pack_size_per_wave: 0.5
  largest_pack: 40
  spread_seconds: [20, 28, 35, 40, 43]
  longest_lull_seconds: 4
  break_seconds: 10
overflow:
  enemies: {spawn: 300, stone: 0}
  spread_seconds: 110
  least_wave: 25
