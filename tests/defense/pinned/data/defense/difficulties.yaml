calm: {hp: 0.75, hp_per_wave: 0, from_wave: 0, gate_damage: 0.6}
tempest: {hp: 1, hp_per_wave: 0.02, from_wave: 7, gate_damage: 1}
