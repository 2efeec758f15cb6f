# This pack makes a run rich, crowded and quick, so that random play soon meets every rule.
lives: 60
resources: {gold: 300, wood: 200, stone: 60}
income: {gold: 120, wood: 60, stone: 20}
xp_to_level: [2, 0]
boss_every: 3
side_quests: 8
