# w is the wave number.
energy:
  start: 50
  wave_bonus: 25          # times w
  per_conduit_second: 0.25   # during waves

charge:
  start: 10
  cap: 100
  kill: 1
  zap_kill: 3
  link: 5
  overload_hit: 1
  perfect_wave: 15

resonance:
  waves_per_point: 5      # a perfect wave pays ceil(w / this)

corruption:
  cap: 100
  spawn: 0.5
  wave: 5
  leak: 15
  overload_miss: {below_hits: 3, gain: 5}
  overload_cleanse: {from_hits: 5, loss: 5}
  # Deep Corruption: once a wave is done, the meter stays from base + per_wave x waves done to `band` above.
  floor: {base: 3, per_wave: 4, band: 30}
  # Read when a wave starts.
  thresholds:
    - {level: 50, hp_bonus: 0.2}
    - {level: 75, hp_bonus: 0.5}
    - {level: 100, hp_bonus: 1.0}

# Between waves: costs round(price x growth^uses) Energy, lowers Corruption and repairs the Gate.
purify: {price: 50, growth: 1.3, cleanses: 10, repairs: 5}
# Energy into Charge, while there is more than `above`.
purge: {price: 100, charge: 10, above: 200, cooldown_seconds: 60}
# Charge into Resonance, once a wave.
overcharge: {needs: 80, leaves: 20, resonance: 1}

orb: {pop_seconds: 0.2, speed: 150, lifetime_seconds: 8}

# A perfect wave's crystal floats at the first of these spots, relative to the Gate, that covers nothing.
crystal:
  collects_after_seconds: 5
  click_radius: 40
  spots: [[0, 120], [0, -120], [105, 85], [-105, 85], [105, -85], [-105, -85], [140, 0], [-140, 0],
          [0, 165], [0, -165], [90, 150], [-90, 150], [90, -150], [-90, -150]]
