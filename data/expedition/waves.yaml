# With n for the waves before it, a wave has first + per_wave * n + squared * n * n of each of these.
count: {first: 5, per_wave: 1.6}
hp: {first: 18, per_wave: 0.5, squared: 6.6}
xp: {first: 1, per_wave: 0.08}
# The seconds over which they arrive.
seconds: {first: 14, per_wave: 0.7}
longest_seconds: 24
# They come in packs of one kind: this many, and this far apart.
pack: {first: 2, per_wave: 0.25}
pack_gap_seconds: 0.6

# Past this many, monsters get stronger instead.
most: 60
# After that wave, health also rises by this share a wave.
late: {after: 12, growth: 0.25}
# One kind in each wave, chosen by the seed, has this many times its weight.
featured: 2

# `hp` and `xp` are multiples of the wave's. `lives` is what one costs at the Gate.
monsters:
  normal: {weight: 6}
  fast: {hp: 0.7, weight: 2, from_wave: 3}
  armored: {hp: 1.1, xp: 1.5, weight: 2, from_wave: 4}
  shield: {xp: 1.5, weight: 2, from_wave: 5}
  stealth: {hp: 0.7, xp: 1.5, weight: 0.8, from_wave: 7}
  boss_water: {hp: 23, xp: 15, lives: 10}
  boss_fire: {hp: 24, xp: 15, lives: 10}
  boss_nature: {hp: 34, xp: 15, lives: 10}
  boss_earth: {hp: 28, xp: 15, lives: 10}

bosses: {water: boss_water, fire: boss_fire, nature: boss_nature, earth: boss_earth}
# A boss brings this share of the usual monsters.
escort: 0.7
elite_lives: 3
