# How enemies behave, and the statuses of Defense. Distances are field pixels; speeds are per second.
# Health, rewards and numbers are in waves.yaml.
enemies:
  spawn:
    speed: 40
    radius: 11
    arrival_seconds: 0.15
    desperation: 0.25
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
