count: {first: 3, per_wave: 0.3}
hp: {first: 6, per_wave: 2, squared: 0}
seconds: {first: 0.3, per_wave: 0}
monsters:
  fast: {from_wave: 1}
  armored: {from_wave: 2}
  shield: {from_wave: 2}
  stealth: {from_wave: 3}
  boss_water: {hp: 1}
  boss_fire: {hp: 1}
  boss_nature: {hp: 2}
  boss_earth: {hp: 1}
