# Enemy health is times `hp`, plus `hp_per_wave` for each wave after `from_wave`.
# A leak costs the Gate `gate_damage` times as much, rounded.
calm: {hp: 0.75, gate_damage: 0.6}
storm: {}
tempest: {hp_per_wave: 0.02, from_wave: 7}
