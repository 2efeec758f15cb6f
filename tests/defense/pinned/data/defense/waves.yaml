count: {limit: 400}
early_hp: {start: 0.30, per_wave: 0.05}
enemies:
  spawn: {gate_damage: 5}
  wraith: {gate_damage: 5}
  titan: {gate_damage: 25}
timing:
  pack_size_per_wave: 0.5
  largest_pack: 40
  spread_seconds: [20, 28, 35, 40, 43]
  longest_lull_seconds: 4
  break_seconds: 10
overflow:
  enemies: {spawn: 300}
  spread_seconds: 110
