enemy_hp_per_prestige: 0.15
legendary: {damage: 1.5, range: 1.25}
mastery_base_level: 1
