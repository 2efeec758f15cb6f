# How monsters behave, and their debuffs. Distances are field pixels, 55 to a hex; speeds are per second.
# Health, XP and numbers are in waves.yaml.
enemies:
  normal: {speed: 40, radius: 11, arrival_seconds: 0.5}
  armored: {speed: 40, radius: 13, arrival_seconds: 0.5, armour: 8}
  shield: {speed: 40, radius: 12, arrival_seconds: 0.5, shield: 0.3}
  fast: {speed: 60, radius: 10, arrival_seconds: 0.5}
  stealth: {speed: 40, radius: 11, arrival_seconds: 0.5, stealthy: true}
  # `resolve` is the share of each hold, push and crush that he shrugs off.
  boss_water: {speed: 28, radius: 30, arrival_seconds: 2.5, resolve: 0.7, shield: 0.5}
  boss_fire: {speed: 28, radius: 30, arrival_seconds: 2.5, resolve: 0.7, desperation: 0.8, immune: [burning]}
  boss_nature:
    speed: 28
    radius: 30
    arrival_seconds: 2.5
    resolve: 0.7
    brood: {kind: fast, count: 3, at_health: [0.75, 0.5, 0.25], cooldown_seconds: 2, spacing: 14}
  boss_earth:
    speed: 28
    radius: 30
    arrival_seconds: 2.5
    resolve: 0.7
    armour: 24
    attack: {every_seconds: 6, range: 75, area: true, status: stunned, status_seconds: 1.5, wind_up_seconds: 0.8}

# A tower decides a debuff's strength, in points, and may name other seconds. A `grade` counts for each point.
statuses:
  slowed: {seconds: 3, grade: {slow: 0.01, most: 70}}
  # Its stacks add up, and a quarter of them go out each second.
  burning: {seconds: 1, grade: {damage_per_second: 1, armour_loss: 0.04, decay: 0.25, most: 9999}}
  poisoned: {seconds: 4, grade: {damage_per_second: 1, shield_loss: 0.5, most: 9999}}
  marked: {seconds: 4, damage_taken: 1.2, grade: {reveals: true}}
  frozen: {seconds: 1.5, stuns: true, grade: {aura: {status: slowed, strength: 30, radius: 45}}}
  rooted: {seconds: 1, speed: 0}
  armor_break: {seconds: 6, grade: {armour_loss: 0.01}}
  stunned: {seconds: 1, stuns: true}
  # Sunfire's: who dies with it bursts, and passes his fire on.
  kindled: {seconds: 4, grade: {blast: {share: 0.3, radius: 55}}}

gear:
  most_deflected: 0.5
  shield_growth: 0.25
  shield_rest_seconds: 2
  seen_seconds: 2
  crit_factor: 2
  bounce_radius: 90
  bounce_share: 0.75
  ground_status: poisoned
  # These make every wave end. A monster keeps a quarter of its speed, and can be held and pushed only so much.
  slowest: 0.25
  most_held_seconds: 20
  most_pushed: 220
  hold_rest_seconds: 1
  # The health that one crush can take. Without a limit, a few Colossi would hold every wave for ever.
  most_crushed: 2000
