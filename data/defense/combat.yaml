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
  stone:
    speed: 24
    radius: 15
    arrival_seconds: 0.4
    attack: {every_seconds: 4, range: 55, area: true, status: stunned, status_seconds: 1.5, wind_up_seconds: 0.8}
    # Stones that touch become one. These are sizes 1 to 3.
    merged:
      - {radius: 19, attack_range: 70, status_seconds: 2}
      - {radius: 23, attack_range: 85, status_seconds: 2.5}
      - {radius: 27, attack_range: 100, status_seconds: 3}

statuses:
  overloaded: {seconds: 5, damage_dealt: 1.5}
  # Renewed for as long as a wave drags on.
  rallied: {seconds: 0.1, damage_dealt: 1.5}
  mired: {seconds: 3, speed: 0.7}
  marked: {seconds: 3, damage_taken: 1.2, damage_dealt: 0.8}
  chilled: {seconds: 6, speed: 0.8, max_stacks: 2}
  # The one stun, for enemies and Conduits. Whoever gives it may name other seconds.
  stunned: {seconds: 0.5, stuns: true, immunity_seconds: 0.9}
  # `burn` is a share of the Link's crossing hit, each second. A `burst` deals a share of it around a death.
  burning: {seconds: 3, burn: 0.6}
  smouldering: {seconds: 3, burn: 0.3}
  molten: {seconds: 0.4, speed: 0.75, burn: 0.6}
  eclipsed: {seconds: 4, burst: {share: 1.2, radius: 45}}
  scoured: {seconds: 5, speed: 0.6, stops_blinks: true}

# What an attuned Link does with each crossing hit. With `once`, an enemy feels it once, from any such Link.
links:
  inferno: {status: burning}
  gale: {push: 30, once: true}
  rampart: {status: stunned, status_seconds: 1.5, once: true}
  rift: {tear: 0.08, tear_by_kind: {titan: 0.03}, once: true}
  wildfire: {status: smouldering, jump: {radius: 60, most: 2}}
  magma: {pool: {radius: 26, seconds: 4, status: molten}}
  eclipse: {status: eclipsed}
  sandstorm: {status: scoured}
  thunderhead: {jump: {radius: 60, most: 3, share: 0.25}}
  gravity: {pull: 60, once: true}

# A Hammer's pound repeats the crossing hit on an enemy that stands in a Link, but no more often than this.
# Like a stun and its immunity, it is over just before the quickest Hammer pounds again.
repeat_rest_seconds: 1.4

# What a shot does where it lands. Others within `radius` take `share` of its damage: the nearest `most`, or all.
impacts:
  piercing: {share: 0.25, radius: 70, most: 1, onward: true, carries_status: true}
  splash: {share: 0.3, radius: 22}
  chain: {share: 0.2, radius: 40, most: 2}
  frost: {status: chilled}
  legendary: {share: 0.5, radius: 80, most: 2}
