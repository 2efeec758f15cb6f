# How enemies behave. Distances are field pixels, 40 to a cell. Health, XP and numbers are in waves.yaml.
# A piece has 100 health. `gnaw` is a second's damage to one that is in the way.
enemies:
  blot: {speed: 48, radius: 14, arrival_seconds: 0.4, gnaw: 12}
  mote: {speed: 74, radius: 9, arrival_seconds: 0.4, gnaw: 5}
  anvil: {speed: 40, radius: 17, arrival_seconds: 0.4, gnaw: 28, armour: 5}
  spitter:
    speed: 50
    radius: 14
    arrival_seconds: 0.4
    hover: {at: 0.16, seconds: 5}
    barrage: {every_seconds: 3, damage: 45}
  wraith: {speed: 70, radius: 14, arrival_seconds: 0.4, phases: true}
  splitter:
    speed: 44
    radius: 17
    arrival_seconds: 0.4
    brood: {kind: mote, count: 2, at_health: [0.6], cooldown_seconds: 0, spacing: 4}
  warden: {speed: 46, radius: 15, arrival_seconds: 0.4, gnaw: 14, shield: 0.8}
  bomber:
    speed: 48
    radius: 17
    arrival_seconds: 0.4
    hover: {at: 0.1, seconds: 5}
    barrage: {every_seconds: 4, warning_seconds: 2.2, aim: strongest, damage: 40, pattern: [[0, 0], [1, 0], [-1, 0], [0, 1], [0, -1]]}

  # Its lance comes down an open column and hurts the Gate, so it must be blocked and not dodged.
  lancer:
    speed: 30
    radius: 42
    arrival_seconds: 2
    gnaw: 30
    resolve: 0.7
    hover: {at: 0.22, seconds: 16}
    barrage: {every_seconds: 4, warning_seconds: 2.4, aim: gap, falls: true, damage: 50}
  hive:
    speed: 30
    radius: 42
    arrival_seconds: 2
    gnaw: 30
    resolve: 0.7
    hover: {at: 0.22, seconds: 16}
    brood: {kind: mote, count: 6, at_health: [0.9, 0.75, 0.6, 0.45, 0.3, 0.15], cooldown_seconds: 2, spacing: 3}
  wyrm:
    speed: 28
    radius: 54
    arrival_seconds: 2.5
    gnaw: 45
    resolve: 0.8
    hover: {at: 0.25, seconds: 18}
    barrage: {every_seconds: 6, warning_seconds: 2.2, damage: 22, pattern: [[0, 0], [1, 0], [-1, 0], [2, 0], [-2, 0]]}
  gorgon:
    speed: 28
    radius: 54
    arrival_seconds: 2.5
    gnaw: 45
    resolve: 0.8
    hover: {at: 0.25, seconds: 18}
    barrage: {every_seconds: 3.5, warning_seconds: 1.8, aim: strongest, status: petrified}

# No two barrages land closer together than this.
barrage_gap_seconds: 2

statuses:
  slowed: {seconds: 2, grade: {slow: 0.01, most: 60}}
  burning: {seconds: 1, grade: {damage_per_second: 1, armour_loss: 0.04, decay: 0.34, most: 999999}}
  exposed: {seconds: 3, damage_taken: 1.25}
  stunned: {seconds: 0.8, stuns: true}
  # A piece that has it neither fires nor can be lifted.
  petrified: {seconds: 12, stuns: true}

gear:
  bounce_radius: 120
  bounce_share: 0.6
  most_held_seconds: 8
  most_pushed: 140
  most_crushed: 400
