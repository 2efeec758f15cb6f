# How Bastion's fight looks. Sizes are field pixels, 40 to a cell. Times are real seconds, and stretch in slow motion.
# `glow` multiplies a colour as light: past about 1 it blooms.

# A sprite's colour is that of its eyes and its outline. Keep it the same as its icon's in bastion_symbols.yaml.
# `mouth` is how far above its middle a barrage leaves it.
# A kind with no entry borrows the first, or the first boss's.
foes:
  blot:
    sprite: {shader: siege/foes/blot.frag, color: "#ff6b5e", glow: 1.8, size: 27, lamp: &blight {color: "#ff2418", glow: 0.35, size: 44}}
    bar_height: 22
    bar_width: 10
  mote:
    sprite: {shader: siege/foes/mote.frag, color: "#ffa63c", glow: 1.7, size: 16}
    bar_height: 17
    bar_width: 6
  anvil:
    sprite: {shader: siege/foes/anvil.frag, color: "#bcc6d8", glow: 1.9, size: 30, lamp: *blight}
    bar_height: 21
    bar_width: 13
  spitter:
    sprite: {shader: siege/foes/spitter.frag, color: "#c4e85a", glow: 1.5, size: 31, lamp: *blight}
    bar_height: 24
    bar_width: 10
    mouth: -14
  wraith:
    sprite: {shader: siege/foes/wraith.frag, color: "#c9b4f5", glow: 1.7, size: 29, lamp: {color: "#90c8ff", glow: 0.4, size: 44}}
    bar_height: 24
    bar_width: 10
  splitter:
    sprite: {shader: siege/foes/splitter.frag, color: "#ff8fd8", glow: 1.5, size: 28, lamp: *blight}
    bar_height: 23
    bar_width: 12
  warden:
    sprite: {shader: siege/foes/warden.frag, color: "#6cb8ff", glow: 1.8, size: 26, lamp: {color: "#3c8cff", glow: 0.5, size: 44}}
    bar_height: 27
    bar_width: 10
  bomber:
    sprite: {shader: siege/foes/bomber.frag, color: "#ffd23c", glow: 1.5, size: 31, lamp: *blight}
    bar_height: 28
    bar_width: 13
    mouth: -18
  lancer:
    sprite: {shader: siege/foes/lancer.frag, color: "#ff7ab8", glow: 1.7, size: 86, lamp: {color: "#ff6098", glow: 0.9, size: 150}}
    bar_height: 74
    bar_width: 34
    mouth: -10
    dying_seconds: 2.2
    boss: true
  hive:
    sprite: {shader: siege/foes/hive.frag, color: "#ffb84a", glow: 1.6, size: 76, lamp: {color: "#ff8020", glow: 0.9, size: 150}}
    bar_height: 72
    bar_width: 34
    dying_seconds: 2.2
    boss: true
  wyrm:
    sprite: {shader: siege/foes/wyrm.frag, color: "#7ae8ff", glow: 1.8, size: 134, lamp: {color: "#58a8ff", glow: 1, size: 200}}
    bar_height: 104
    bar_width: 44
    mouth: -70
    dying_seconds: 2.8
    boss: true
  gorgon:
    sprite: {shader: siege/foes/gorgon.frag, color: "#90ff50", glow: 1.6, size: 112, lamp: {color: "#58d060", glow: 0.9, size: 200}}
    bar_height: 104
    bar_width: 44
    mouth: 20
    dying_seconds: 2.8
    boss: true

# The size of a bubble or a debuff is a multiple of the enemy's. A stun with no entry has the stage's stars.
# A `form` chooses among the signs of one shader, which are then drawn together.
health_bar: {shader: monsters/bar.frag, color: "#5ce06a", size: 1}
bubble: {shader: monsters/bubble.frag, color: "#58b8ff", glow: 0.9, size: 1.1}
struck_seconds: 0.14
debuffs:
  slowed: {sprite: {shader: siege/status.frag, color: "#6cb8ff", glow: 1.1, size: 1}, form: 2}
  burning: {sprite: {shader: siege/status.frag, color: "#ff6a1c", glow: 1.3, size: 1}, form: 1}
  exposed: {sprite: {shader: siege/status.frag, color: "#b985ff", glow: 1.1, size: 1}, form: 3}
other_debuff: {sprite: {shader: monsters/debuffs/afflicted.frag, color: "#ff8ae0", size: 1}}

# A shot takes its type's colour from bastion_symbols.yaml, times the colour and glow here. `size` is half its width.
# It climbs by `lob` times its way, and a hook's wake reaches back to its piece.
shots:
  forms:
    bolt: {sprite: {shader: siege/shot.frag, color: "#ffffff", glow: 1.6, size: 9, lamp: &glint {color: "#ffffff", glow: 0.5, size: 44}}, wake: 38}
    ricochet: {sprite: {shader: siege/shot.frag, color: "#ffffff", glow: 1.5, size: 12, lamp: *glint}, wake: 56}
    shell: {sprite: {shader: siege/shot.frag, color: "#ffffff", glow: 1.6, size: 15, lamp: *glint}, wake: 54, lob: 0.22}
    hook: {sprite: {shader: siege/shot.frag, color: "#ffffff", glow: 1.3, size: 12, lamp: *glint}, wake: 4000}
  # A type with no entry has a streak.
  wakes: {fire: flame, air: helix, earth: grit, void: hollow, prism: rainbow, dynamo: spark, hammer: rings}
  # How much larger one is at the highest level.
  growth: 0.4

# A ray's width is a multiple of the one in the rules. `along` plays at each `apart` of its way, and `root` where it starts.
beams:
  piece:
    ray: beam
    along: beam_light
    apart: 130
  row:
    ray: row_beam
    along: row_light
    apart: 80
    root: row_root
  overload:
    ray: overload
    along: overload_light
    apart: 90
    root: overload_root

# A barrage that falls has the lance's warning, one that gives a status has the gaze's, and any other the first.
# A line's size is half its width. The shot flies through the last `flight_seconds` of the warning, in the game's time.
warnings:
  barrage:
    mark: {shader: siege/warnings/barrage.frag, color: "#ff2c48", glow: 1.5, size: 20}
    line: {shader: siege/warnings/barrage_line.frag, color: "#ff3858", glow: 1.5, size: 16}
    flight_seconds: 0.5
    words: {color: "#ffe4dc", size: 15}
    hit: barrage_hit
    missed: barrage_missed
  gaze:
    mark: {shader: siege/warnings/gaze.frag, color: "#a0ff50", glow: 1.3, size: 25}
    line: {shader: siege/warnings/gaze_line.frag, color: "#a0ff50", glow: 1.2, size: 18}
    flight_seconds: 0.3
    words: {color: "#e0ffc0", size: 15}
    hit: gaze_hit
    missed: gaze_missed
  lance:
    mark: {shader: siege/warnings/lance.frag, color: "#ffb020", glow: 1.5, size: 21}
    line: {shader: siege/warnings/lance_line.frag, color: "#ffb020", glow: 1.3, size: 21}
    flight_seconds: 0.35
    words: {color: "#ffe9a8", size: 15}
    hit: lance_blocked
    missed: barrage_missed
  # Round a mark that asks something of the player. It takes the mark's colour.
  halo: {shader: siege/warnings/halo.frag, color: "#ffffff", size: 76}
  # The colour of a lance's warning while a piece blocks it, and the line from the Lancer to his column.
  blocked: {color: "#58e8ff", glow: 1.1}
  tether: {shader: siege/warnings/tether.frag, color: "#ffb020", glow: 1.3, size: 8}
  # It shows from `seconds` before an enemy with nothing in its way reaches the Gate.
  peril: {line: {shader: siege/warnings/peril.frag, color: "#ff3020", glow: 1.2, size: 20}, seconds: 5}
  # Enemies slide into their new columns through the last `slide_seconds` of the warning.
  # The widths of the wind and the sweep are multiples of the arena's height.
  gust:
    wind: {shader: siege/warnings/gust.frag, color: "#b0f4ff", glow: 1.1, size: 1}
    arrow: {shader: siege/warnings/tether.frag, color: "#b0f4ff", glow: 0.8, size: 8}
    words: {color: "#e0faff", size: 15}
    slide_seconds: 0.35
    sweep: gust_sweep
    blown: gust_blown

# Sizes and rises are in the interface's units. Burns show no numbers.
numbers:
  hit: {color: "#f0f0f8", size: 11, rise: 16, seconds: 0.55, gives_way: true}
  blocked: {color: "#a8b0c0", size: 10, rise: 10, seconds: 0.55, gives_way: true}
  absorbed: {color: "#8cd0ff", size: 11, rise: 14, seconds: 0.55, gives_way: true}
  critical: {color: "#ffd23c", size: 16, rise: 26, seconds: 0.8, gives_way: true}
  gate: {color: "#ff9484", size: 22, rise: 40, seconds: 1.2}
  praise: {color: "#8cffd0", size: 19, rise: 30, seconds: 1.2}

# Those of a shot take its colour, and those of a boss the colour of its eyes.
news:
  impact: impact
  splash: splash
  rebound: rebound
  critical: critical
  chain: chain
  deflected: deflected
  shield_broken: shield_broken
  arrival: arrival
  death: death
  boss_arrival: boss_arrival
  boss_risen: boss_risen
  boss_death: boss_death
  boss_gone: boss_gone
  gnawed: gnawed
  darkened: darkened
  dodged: dodged
  gate_hit: gate_hit

effects:
  impact:
    rest_seconds: 0.12
    flares: [{shader: effects/flash.frag, color: "#ffffff", glow: 3, size: 38, seconds: 0.25}]
    sparks: [{color: "#ffffff", glow: 2.4, count: 6, spread: 40, seconds: 0.45}]
    lamp: {color: "#ffffff", glow: 0.9, size: 60, seconds: 0.3}
  splash:
    rest_seconds: 0.25
    flares: [{shader: siege/effects/burst.frag, color: "#ffffff", glow: 1.5, size: 44, seconds: 0.5}]
    sparks: [{color: "#ffffff", glow: 2.4, count: 8, spread: 58, seconds: 0.55}]
    lamp: {color: "#ffffff", glow: 1.3, size: 96, seconds: 0.4}
  rebound:
    sparks: [{color: "#ffffff", glow: 2.4, count: 8, spread: 30, seconds: 0.35}]
  critical:
    rest_seconds: 0.25
    flares: [{shader: monsters/effects/star.frag, color: "#ffc020", glow: 1.5, size: 38, seconds: 0.32}]
  chain:
    rest_seconds: 0.15
    bolt: {color: "#ffffff", glow: 3.2, width: 4, wander: 0.3, arch: 8, forks: 0.35, seconds: 0.35}
  deflected:
    rest_seconds: 0.3
    sparks: [{color: "#ffe8c0", glow: 2.4, count: 8, spread: 46, seconds: 0.3, size: 0.8}]
  shield_broken:
    rest_seconds: 0.2
    flares: [{shader: monsters/effects/panes.frag, color: "#70c8ff", glow: 1.3, size: 48, seconds: 0.6}]
    lamp: {color: "#58b8ff", glow: 1.2, size: 70, seconds: 0.35}

  beam:
    beam: {shader: siege/effects/beam.frag, color: "#ffffff", glow: 1.7, width: 1.5, seconds: 0.38}
  beam_light:
    lamp: {color: "#ffffff", glow: 0.8, size: 110, seconds: 0.4}
  row_beam:
    beam: {shader: siege/effects/beam.frag, color: "#70f0ff", glow: 2.2, width: 1.5, seconds: 0.7}
  row_light:
    sparks: [{color: "#a8f8ff", glow: 2.5, count: 8, spread: 44, seconds: 0.7}]
    lamp: {color: "#70f0ff", glow: 1.1, size: 110, seconds: 0.6}
  row_root:
    flares: [{shader: effects/flash.frag, color: "#a8f8ff", glow: 3, size: 60, seconds: 0.5}]
    shake: 2
  overload:
    beam: {shader: siege/effects/overload.frag, color: "#58d8ff", glow: 2, width: 1.45, seconds: 1.1}
  overload_light:
    sparks: [{color: "#b8f0ff", glow: 3, count: 24, spread: 64, seconds: 1.2, size: 1.4}]
    lamp: {color: "#70d8ff", glow: 1.5, size: 150, seconds: 1}
  overload_root:
    flares:
      - {shader: effects/shockwave.frag, color: "#70e0ff", glow: 2.4, size: 170, seconds: 0.9}
      - {shader: monsters/effects/rays.frag, color: "#ffe9a0", glow: 2, size: 130, seconds: 0.9}
    sparks: [{color: "#ffe080", glow: 3.5, count: 96, spread: 170, seconds: 1.2, size: 1.5}]
    shake: 8

  arrival:
    rest_seconds: 0.3
    sparks: [{color: "#ff3048", glow: 2.4, count: 8, spread: 38, seconds: 0.6}]
    lamp: {color: "#ff3048", glow: 1.2, size: 70, seconds: 0.6}
  death:
    rest_seconds: 0.1
    flares: [{shader: siege/effects/ichor.frag, color: "#ff2840", glow: 1.6, size: 48, seconds: 0.65}]
    sparks: [{color: "#ff6030", glow: 2.8, count: 16, spread: 54, seconds: 0.7}]
    lamp: {color: "#ff4030", glow: 1, size: 70, seconds: 0.4}
  boss_arrival:
    flares: [{shader: monsters/effects/rays.frag, color: "#ffffff", glow: 1.2, size: 190, seconds: 2.6}]
    lamp: {color: "#ffffff", glow: 1, size: 155, seconds: 3}
    shake: 3
  boss_risen:
    flares: [{shader: effects/shockwave.frag, color: "#ffffff", glow: 1.4, size: 230, seconds: 1}]
    sparks: [{color: "#ffffff", glow: 2, count: 64, spread: 190, seconds: 1.2, size: 1.5}]
    shake: 7
  boss_death:
    flares: [{shader: monsters/effects/rays.frag, color: "#ffffff", glow: 1.5, size: 200, seconds: 2.2}]
    sparks: [{color: "#ffffff", glow: 2, count: 48, spread: 130, seconds: 1.8}]
    lamp: {color: "#ffffff", glow: 1.2, size: 155, seconds: 2}
    shake: 4
  boss_gone:
    flares:
      - {shader: effects/shockwave.frag, color: "#ffffff", glow: 1.6, size: 250, seconds: 1.2}
      - {shader: siege/effects/ichor.frag, color: "#ffffff", size: 190, seconds: 1.3}
    sparks: [{color: "#ffffff", glow: 2.2, count: 160, spread: 240, seconds: 1.6, size: 1.6}]
    lamp: {color: "#ffffff", glow: 1.4, size: 260, seconds: 1}
    shake: 9

  gnawed:
    rest_seconds: 0.3
    sparks: [{color: "#ffc890", glow: 2.2, count: 6, spread: 30, seconds: 0.45}]
  darkened:
    flares: [{shader: effects/rubble.frag, color: "#ff5030", size: 38, seconds: 0.8, pieces: 6, piece_size: 4.5}]
    sparks: [{color: "#ff8050", glow: 2.2, count: 8, spread: 40, seconds: 0.6}]
    shake: 2.5
  barrage_hit:
    flares: [{shader: siege/effects/burst.frag, color: "#ff5030", glow: 1.8, size: 46, seconds: 0.55}]
    sparks: [{color: "#ffb060", glow: 3, count: 16, spread: 64, seconds: 0.7}]
    lamp: {color: "#ff6030", glow: 1.4, size: 90, seconds: 0.4}
    shake: 3
  barrage_missed:
    flares: [{shader: siege/effects/burst.frag, color: "#c04068", glow: 0.7, size: 26, seconds: 0.4}]
  gaze_hit:
    flares: [{shader: effects/shards.frag, color: "#c8d0c0", size: 56, seconds: 0.7}]
    sparks: [{color: "#a0ff50", glow: 2.5, count: 24, spread: 60, seconds: 0.8}]
    lamp: {color: "#a0ff50", glow: 1.4, size: 100, seconds: 0.6}
    shake: 3
  gaze_missed:
    flares: [{shader: siege/effects/burst.frag, color: "#80c050", glow: 0.7, size: 28, seconds: 0.4}]
  lance_blocked:
    flares: [{shader: monsters/effects/star.frag, color: "#ffd060", glow: 1.6, size: 58, seconds: 0.45}]
    sparks: [{color: "#ffe0a0", glow: 3, count: 32, spread: 64, seconds: 0.7}]
    lamp: {color: "#ffc050", glow: 1.4, size: 110, seconds: 0.4}
    shake: 4
  dodged:
    flares: [{shader: effects/ripple.frag, color: "#8cffd0", glow: 1.8, size: 56, seconds: 0.6}]
  gust_sweep:
    beam: {shader: siege/effects/sweep.frag, color: "#c8f6ff", glow: 1.2, width: 0.9, seconds: 0.7}
  gust_blown:
    rest_seconds: 0.3
    flares: [{shader: effects/gust.frag, color: "#c8f6ff", size: 40, seconds: 0.5}]
    shake: 3
  gate_hit:
    rest_seconds: 0.3
    flares:
      - {shader: siege/effects/burst.frag, color: "#ff4828", glow: 2, size: 62, seconds: 0.6}
      - {shader: siege/effects/ichor.frag, color: "#ff2840", glow: 1.6, size: 62, seconds: 0.7}
    sparks: [{color: "#ff8040", glow: 3, count: 32, spread: 64, seconds: 0.8}]
    lamp: {color: "#ff5030", glow: 1.6, size: 130, seconds: 0.6}
    shake: 5
