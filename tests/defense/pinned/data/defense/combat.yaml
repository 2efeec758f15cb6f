enemies:
  spawn: {desperation: 0.25}
  wraith: {blink: {stops_short: 60}}
  stone:
    speed: 24
    radius: 15
    attack: {every_seconds: 4, range: 55, wind_up_seconds: 0.8}
    merged:
      - {radius: 19, attack_range: 70, status_seconds: 2}
      - {radius: 23, attack_range: 85, status_seconds: 2.5}
      - {radius: 27, attack_range: 100, status_seconds: 3}
statuses:
  overloaded: {seconds: 5, damage_dealt: 1.5}
  mired: {seconds: 2}
  marked: {seconds: 3}
  chilled: {seconds: 2}
  stunned: {seconds: 0.5, immunity_seconds: 1}
  burning: {seconds: 3, burn: 0.4}
  smouldering: {seconds: 3, burn: 0.15}
  molten: {seconds: 0.4, speed: 0.75, burn: 0.4}
  eclipsed: {seconds: 4, burst: {share: 1.0, radius: 45}}
  scoured: {seconds: 5, speed: 0.6}
links:
  gale: {push: 30}
  rampart: {status_seconds: 1}
  rift: {tear: 0.08, tear_by_kind: {titan: 0.03}, once: false}
  wildfire: {jump: {radius: 60, most: 2}}
  magma: {pool: {radius: 26, seconds: 4}}
  thunderhead: {jump: {radius: 60, most: 3, share: 0.35}, once: false}
  gravity: {pull: 60}
impacts:
  piercing: {share: 0.4, radius: 70}
  splash: {radius: 30}
  chain: {radius: 80}
  legendary: {share: 0.5, radius: 80, most: 2}
repeat_rest_seconds: 1.4
