# With n for the waves before it in the scenario, a wave has first + per_wave * n + squared * n * n of each.
hp: {first: 14, per_wave: 7, squared: 3.6}
count: {first: 14, per_wave: 0.95}
# A factor of the damage that enemies do to pieces.
might: {first: 0.7, per_wave: 0.15}
xp: {first: 1, per_wave: 0.03}
most: 80

# Each pair is for the first wave of a scenario, and the last: the seconds that it falls for, and a flurry's columns.
seconds: [46, 29]
spread: [3, 6]
flurries: 4
# A boss brings this share of the usual numbers.
escort: 0.7

# `toll` is what one costs the Gate if it gets through unhurt.
foes:
  blot: {weight: 8, toll: 3}
  mote: {weight: 3, from_wave: 3, hp: 0.35, xp: 0.4, toll: 1, pack: 3, size: 0.45}
  spitter: {weight: 2, from_wave: 2, hp: 1.3, xp: 1.5, toll: 3, size: 1.5}
  anvil: {weight: 2, from_wave: 5, hp: 2.2, xp: 2, toll: 5, size: 2}
  wraith: {weight: 4, from_wave: 5, hp: 8.2, xp: 2, toll: 4, size: 1.3}
  splitter: {weight: 2, from_wave: 9, hp: 1.4, xp: 1.5, toll: 5, size: 2}
  bomber: {weight: 2, from_wave: 11, hp: 1.8, xp: 2.5, toll: 6, size: 2.5}
  warden: {weight: 2, from_wave: 13, xp: 1.5, toll: 5, size: 1.6}
  lancer: {hp: 12, xp: 20, toll: 30, barrage_toll: 3}
  hive: {hp: 12, xp: 20, toll: 30}
  wyrm: {hp: 20, xp: 0, toll: 60, gusts: {every_seconds: 7, warning_seconds: 2, columns: 3}}
  gorgon: {hp: 20, xp: 0, toll: 60}
