enemies:
  spawn: {desperation: 0.25}
  wraith: {blink: {stops_short: 60}}
statuses:
  overloaded: {seconds: 5, damage_dealt: 1.5}
  mired: {seconds: 2}
  marked: {seconds: 3}
  chilled: {seconds: 2}
impacts:
  piercing: {share: 0.4, radius: 70}
  splash: {radius: 30}
  chain: {radius: 80}
  legendary: {share: 0.5, radius: 80, most: 2}
