enemies:
  normal: {speed: 400, arrival_seconds: 0}
  armored: {speed: 400, arrival_seconds: 0}
  shield: {speed: 400, arrival_seconds: 0}
  fast: {speed: 600, arrival_seconds: 0}
  stealth: {speed: 400, arrival_seconds: 0}
  boss_water: {speed: 200, arrival_seconds: 0}
  boss_fire: {speed: 200, arrival_seconds: 0}
  boss_nature: {speed: 200, arrival_seconds: 0}
  boss_earth: {speed: 200, arrival_seconds: 0}
