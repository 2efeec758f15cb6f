# Enemy health is times `hp`, plus `hp_per_wave` for each wave after `from_wave`.
# A leak costs the Gate `gate_damage` times as much, rounded.
# With `storm_sight: false` the coming wave is not played ahead for the player.
calm: {hp: 0.25, gate_damage: 0.6}
storm: {}
tempest: {hp_per_wave: 0.12, from_wave: 7, storm_sight: false}
