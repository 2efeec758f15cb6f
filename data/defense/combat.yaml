# How enemies behave, and the statuses of Defense. Distances are field pixels; speeds are per second.
# Health, rewards and numbers are in waves.yaml.
enemies:
  spawn:
    speed: 40
    radius: 11
    arrival_seconds: 0.15
    desperation: 1.0
  wraith:
    speed: 80
    radius: 12
    arrival_seconds: 0.2
    blink: {every_seconds: 3, distance: 200, stops_short: 60}
  titan:
    speed: 20
    radius: 24
    arrival_seconds: 0.5
    brood: {kind: spawn, count: 2, at_health: [0.75, 0.5, 0.25], cooldown_seconds: 5, spacing: 14}

statuses:
  overloaded: {seconds: 5, damage_dealt: 1.5}
  # Renewed for as long as a wave drags on.
  rallied: {seconds: 0.1, damage_dealt: 1.5}
  mired: {seconds: 3, speed: 0.7}
  marked: {seconds: 3, damage_taken: 1.2, damage_dealt: 0.8}
  chilled: {seconds: 6, speed: 0.8, max_stacks: 2}

# What a shot does where it lands. Others within `radius` take `share` of its damage: the nearest `most`, or all.
impacts:
  piercing: {share: 0.25, radius: 70, most: 1, onward: true, carries_status: true}
  splash: {share: 0.3, radius: 22}
  chain: {share: 0.2, radius: 40, most: 2}
  frost: {status: chilled}
  legendary: {share: 0.5, radius: 80, most: 2}
