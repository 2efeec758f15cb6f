# How Expedition's Monster phase looks. Sizes are field pixels, 55 to a hex; times are real seconds.
# `glow` multiplies a colour as light: past about 1 it blooms.

# `lift` is from the road to the middle of the sprite. A kind with no entry borrows the first, or the first boss's.
monsters:
  normal:
    sprite: {shader: monsters/normal.frag, color: "#e8382c", size: 18, lamp: {color: "#ff2418", glow: 0.3, size: 34}}
    lift: 8
    bar_height: 25
    bar_width: 8
  armored:
    sprite: {shader: monsters/armored.frag, color: "#b4bccc", size: 20}
    lift: 9
    bar_height: 23
    bar_width: 10
    death: armored_death
  shield:
    sprite: {shader: monsters/shield.frag, color: "#4464e8", size: 18, lamp: {color: "#3c8cff", glow: 0.5, size: 40}}
    lift: 9
    bar_height: 30
    bar_width: 9
  fast:
    sprite: {shader: monsters/fast.frag, color: "#ff9020", size: 20, lamp: {color: "#ff8018", glow: 0.4, size: 36}}
    lift: 9
    bar_height: 21
    bar_width: 8
  stealth:
    sprite: {shader: monsters/stealth.frag, color: "#b48cff", size: 20}
    lift: 9
    bar_height: 30
    bar_width: 8
  boss_water:
    sprite: {shader: monsters/boss_water.frag, color: "#38b8ff", size: 58, lamp: {color: "#2c8cff", glow: 1.1, size: 110}}
    lift: 29
    bar_height: 86
    bar_width: 30
    dying_seconds: 2.2
    arrival: boss_arrival
    death: boss_death
    boss: true
  boss_fire:
    sprite: {shader: monsters/boss_fire.frag, color: "#ff6a1c", size: 62, lamp: {color: "#ff5a18", glow: 1.3, size: 110}}
    lift: 31
    bar_height: 92
    bar_width: 30
    dying_seconds: 2.2
    arrival: boss_arrival
    death: boss_death
    boss: true
  boss_nature:
    sprite: {shader: monsters/boss_nature.frag, color: "#7ae04a", size: 60, lamp: {color: "#60d038", glow: 0.9, size: 110}}
    lift: 30
    bar_height: 89
    bar_width: 30
    dying_seconds: 2.2
    arrival: boss_arrival
    death: boss_death
    boss: true
  boss_earth:
    sprite: {shader: monsters/boss_earth.frag, color: "#ffb84a", size: 58, lamp: {color: "#ffa838", glow: 0.9, size: 110}}
    lift: 29
    bar_height: 86
    bar_width: 30
    dying_seconds: 2.2
    arrival: boss_arrival
    death: boss_death
    boss: true

# The size of a halo, a bubble or a debuff is a multiple of the monster's.
elite:
  scale: 1.35
  halo: {shader: monsters/halo.frag, color: "#ffc83c", glow: 0.9, size: 1.15}
  crown: {shader: monsters/crown.frag, color: "#ffd700", size: 9}
  death: elite_death
# A boss's halo and effects take the colour of its sprite.
boss:
  halo: {shader: monsters/halo.frag, color: "#ffffff", glow: 0.55, size: 1.1}
  risen: boss_risen
  gone: boss_gone
health_bar: {shader: monsters/bar.frag, color: "#5ce06a", size: 1}
bubble: {shader: monsters/bubble.frag, color: "#58b8ff", glow: 1.0, size: 1.08}
hidden_solidity: 0.45
struck_seconds: 0.14
lane: 5                # how far each keeps to one side of the road, so that a pack can be counted
swallowed_within: 24   # from the Gate's middle
# One that stomps rears by `rise` times its size. The reach's size is a multiple of the stomp's radius.
stomp: {reach: {shader: overlay/reach.frag, color: "#ff8a6a", glow: 0.9, size: 1}, warning_seconds: 1.5, rise: 0.3}

# A debuff lies behind all monsters, unless its layer is `overlay`. A stun with no entry has the stage's stars.
debuffs:
  slowed: {sprite: {shader: monsters/debuffs/slowed.frag, color: "#58c8ff", glow: 0.9, size: 1}}
  burning: {sprite: {shader: monsters/debuffs/burning.frag, color: "#ff6a1c", glow: 1.2, size: 1.7}}
  poisoned: {sprite: {shader: monsters/debuffs/poisoned.frag, color: "#9cf030", glow: 0.9, size: 1}, layer: overlay}
  marked: {sprite: {shader: statuses/marked.frag, color: "#fff0b0", glow: 1.0, size: 1.1}}
  frozen:
    sprite: {shader: monsters/debuffs/frozen.frag, color: "#70ccff", size: 1}
    layer: overlay
    aura: {shader: monsters/debuffs/chill.frag, color: "#a8ecff", glow: 0.6, size: 1}
    seized: freezing
  rooted: {sprite: {shader: monsters/debuffs/rooted.frag, color: "#78d040", glow: 0.9, size: 1}}
  armor_break: {sprite: {shader: monsters/debuffs/armor_break.frag, color: "#ff9030", glow: 1.3, size: 1}, layer: overlay}
  kindled: {sprite: {shader: monsters/debuffs/kindled.frag, color: "#ffd860", glow: 1.3, size: 1.1}, burst: sunburst}
other_debuff: {sprite: {shader: monsters/debuffs/afflicted.frag, color: "#ff8ae0", size: 1}, layer: overlay, burst: sunburst}

# `height` is where a shot strikes, and `growth` how much larger it is at the highest level.
shots: {height: 8, growth: 0.45, shadow: {shader: monsters/shots/shadow.frag, color: "#000000", size: 0.45}}

# A shot leaves `muzzle` above the ground, and climbs by `lob` times its way. `accent` is its second colour.
# With a splash, the impact's widest flare is scaled to the radius. A tower with no entry borrows that of the
# first with the same elements.
towers:
  arrow:
    shot: {shader: monsters/shots/arrow.frag, color: "#ffe2a0", size: 16}
    lob: 0.07
    impact:
      rest_seconds: 0.15
      flares: [{shader: effects/flash.frag, color: "#ffe2a0", glow: 3, size: 34, seconds: 0.25}]
      sparks: [{color: "#ffe2a0", glow: 2, count: 6, spread: 36, seconds: 0.4, size: 0.9}]
  bombard:
    shot: {shader: monsters/shots/shell.frag, color: "#ffa040", glow: 1.3, size: 14}
    lob: 0.36
    impact:
      rest_seconds: 0.3
      flares:
        - {shader: effects/stain.frag, color: "#ff7030", glow: 0.2, size: 24, seconds: 2, layer: background, high_only: true}
        - {shader: effects/blast.frag, color: "#ff9a40", glow: 1.4, size: 40, seconds: 0.45}
      sparks: [{color: "#ffb060", glow: 2.5, count: 8, spread: 50, seconds: 0.5}]
      lamp: {color: "#ff9a50", glow: 1.3, size: 80, seconds: 0.35}
  scout:
    shot: {shader: monsters/shots/glint.frag, color: "#fff0b0", glow: 1.3, size: 14}
    impact:
      rest_seconds: 0.3
      flares: [{shader: effects/ripple.frag, color: "#fff0b0", glow: 1.2, size: 26, seconds: 0.35}]

  frost:
    shot: {shader: monsters/shots/shard.frag, color: "#70d0ff", size: 14, lamp: {color: "#58b8ff", glow: 0.6, size: 36}}
    impact:
      rest_seconds: 0.2
      flares: [{shader: effects/shards.frag, color: "#a8ecff", glow: 1.2, size: 29, seconds: 0.4}]
  flame:
    shot: {shader: monsters/shots/flame.frag, color: "#ff6a1c", glow: 1.2, size: 16, lamp: {color: "#ff7020", glow: 0.9, size: 44}}
    lob: 0.14
    impact:
      rest_seconds: 0.3
      flares: [{shader: monsters/effects/pyre.frag, color: "#ff6a1c", glow: 1.2, size: 36, seconds: 0.55, layer: links}]
      lamp: {color: "#ff7020", glow: 1.2, size: 70, seconds: 0.5}
  thorn:
    shot: {shader: monsters/shots/thorn.frag, color: "#78d848", size: 15}
    impact:
      rest_seconds: 0.2
      flares: [{shader: effects/shards.frag, color: "#9cf030", glow: 0.9, size: 26, seconds: 0.35}]
      sparks: [{color: "#9cf030", glow: 1.5, count: 4, spread: 32, seconds: 0.5}]
  boulder:
    shot: {shader: monsters/shots/boulder.frag, color: "#c89858", glow: 0.5, size: 16}
    lob: 0.42
    impact:
      rest_seconds: 0.3
      flares:
        - {shader: effects/quake.frag, color: "#e8c088", glow: 1.2, size: 42, seconds: 0.5, layer: junctions}
        - {shader: effects/rubble.frag, color: "#c89858", size: 34, seconds: 0.9, pieces: 10, piece_size: 4, layer: junctions}

  ice:
    shot: {shader: monsters/shots/shard.frag, color: "#a8ecff", glow: 1.2, size: 20, lamp: {color: "#70d0ff", glow: 0.9, size: 48}}
    accent: {color: "#e8fcff"}
    muzzle: 30
    impact:
      rest_seconds: 0.25
      flares:
        - {shader: effects/rime.frag, color: "#a8ecff", glow: 0.5, size: 18, seconds: 1.6, layer: background, high_only: true}
        - {shader: effects/snowflake.frag, color: "#a8ecff", glow: 1.4, size: 33, seconds: 0.5}
      sparks: [{color: "#d8f6ff", glow: 2, count: 8, spread: 32, seconds: 0.6, size: 0.9}]
  inferno:
    shot: {shader: monsters/shots/flame.frag, color: "#ff5414", glow: 1.4, size: 25, lamp: {color: "#ff6018", glow: 1.3, size: 60}}
    accent: {color: "#ffd040", glow: 1.4}
    muzzle: 30
    lob: 0.24
    impact:
      rest_seconds: 0.4
      flares:
        - {shader: monsters/effects/pyre.frag, color: "#ff5414", glow: 1.3, size: 60, seconds: 0.8, layer: links}
        - {shader: effects/ignition.frag, color: "#ff6a1c", glow: 1.3, size: 40, seconds: 0.55}
      sparks: [{color: "#ffa040", glow: 2.5, count: 16, spread: 60, seconds: 0.8}]
      lamp: {color: "#ff7020", glow: 1.6, size: 110, seconds: 0.7}
  overgrowth:
    shot: {shader: monsters/shots/burr.frag, color: "#78e048", size: 18, lamp: {color: "#60d038", glow: 0.6, size: 40}}
    accent: {color: "#d0ff80"}
    muzzle: 30
    lob: 0.12
    impact:
      rest_seconds: 0.3
      flares: [{shader: monsters/effects/brambles.frag, color: "#78d848", size: 36, seconds: 0.7, layer: junctions}]
      sparks: [{color: "#b0f060", glow: 1.6, count: 8, spread: 30, seconds: 0.6}]
  fortress:
    shot: {shader: monsters/shots/boulder.frag, color: "#ffc050", glow: 1.3, size: 24}
    muzzle: 30
    lob: 0.48
    impact:
      rest_seconds: 0.4
      flares:
        - {shader: effects/cracks.frag, color: "#ffc050", glow: 1.6, size: 42, seconds: 1.6, layer: background}
        - {shader: effects/dust.frag, color: "#a09080", glow: 0.8, size: 48, seconds: 0.8, layer: ley_lines, high_only: true}
        - {shader: effects/quake.frag, color: "#ffc878", glow: 1.5, size: 52, seconds: 0.55, layer: junctions}
        - {shader: effects/rubble.frag, color: "#ffb040", size: 46, seconds: 1, pieces: 10, piece_size: 5.5, layer: junctions}
      lamp: {color: "#ffb060", glow: 1.2, size: 90, seconds: 0.4}

  steam:
    shot: {shader: monsters/shots/cloud.frag, color: "#d8ecf8", glow: 0.9, size: 18}
    accent: {color: "#ff7a28"}
    muzzle: 30
    impact:
      rest_seconds: 0.35
      flares:
        - {shader: monsters/effects/billow.frag, color: "#d8ecf8", glow: 0.75, size: 38, seconds: 0.7}
        - {shader: monsters/effects/splash.frag, color: "#58b8ff", glow: 0.8, size: 26, seconds: 0.4}
      sparks: [{color: "#ff8a30", glow: 2.5, count: 8, spread: 36, seconds: 0.5}]
  marsh:
    shot: {shader: monsters/shots/glob.frag, color: "#2898a8", size: 16}
    accent: {color: "#9cf030"}
    muzzle: 30
    lob: 0.2
    impact:
      rest_seconds: 0.25
      flares: [{shader: monsters/effects/splash.frag, color: "#58c060", glow: 0.8, size: 33, seconds: 0.5}]
      sparks: [{color: "#48c8d8", glow: 1.5, count: 6, spread: 26, seconds: 0.5}]
  erosion:
    shot: {shader: monsters/shots/glob.frag, color: "#48a8f0", size: 17}
    accent: {color: "#e0b070"}
    muzzle: 30
    impact:
      rest_seconds: 0.25
      flares:
        - {shader: monsters/effects/splash.frag, color: "#58b8ff", glow: 0.8, size: 32, seconds: 0.45}
        - {shader: effects/rubble.frag, color: "#e0b070", size: 32, seconds: 0.7, pieces: 10, piece_size: 2.6, layer: junctions}
  ash:
    shot: {shader: monsters/shots/cloud.frag, color: "#7c8468", glow: 0.8, size: 18, lamp: {color: "#ff7020", glow: 0.5, size: 36}}
    accent: {color: "#ff6a1c", glow: 1.3}
    muzzle: 30
    lob: 0.16
    impact:
      rest_seconds: 0.35
      flares: [{shader: monsters/effects/billow.frag, color: "#84906c", glow: 0.8, size: 36, seconds: 0.8}]
      sparks:
        - {color: "#ff7a28", glow: 2.5, count: 8, spread: 34, seconds: 0.8}
        - {color: "#9cf030", glow: 1.6, count: 6, spread: 28, seconds: 0.8}
  magma:
    shot: {shader: monsters/shots/boulder.frag, color: "#ff5a14", glow: 2.2, size: 20, lamp: {color: "#ff6018", glow: 1, size: 50}}
    accent: {color: "#ffb030", glow: 1.4}
    muzzle: 30
    lob: 0.4
    impact:
      rest_seconds: 0.35
      flares:
        - {shader: effects/cracks.frag, color: "#ff6a1c", glow: 2.4, size: 42, seconds: 1.5, layer: background}
        - {shader: effects/splatter.frag, color: "#ff6a1c", glow: 1.4, size: 38, seconds: 0.65}
      lamp: {color: "#ff6018", glow: 1.4, size: 80, seconds: 0.7}
  quake:
    shot: {shader: monsters/shots/boulder.frag, color: "#78e048", glow: 1.3, size: 19}
    accent: {color: "#78d848"}
    muzzle: 30
    lob: 0.3
    impact:
      rest_seconds: 0.35
      flares:
        - {shader: effects/quake.frag, color: "#c8d878", glow: 1.1, size: 56, seconds: 0.55, layer: junctions}
        - {shader: monsters/effects/brambles.frag, color: "#a8a048", glow: 0.8, size: 48, seconds: 0.8, layer: junctions}

  maelstrom:
    shot: {shader: monsters/shots/glob.frag, color: "#2888ff", glow: 1.2, size: 27, lamp: {color: "#3c9cff", glow: 1.2, size: 60}}
    accent: {color: "#c8f4ff"}
    muzzle: 38
    lob: 0.2
    impact:
      rest_seconds: 0.5
      flares:
        - {shader: monsters/effects/whirl.frag, color: "#2c98ff", size: 56, seconds: 1.1, layer: junctions}
        - {shader: monsters/effects/splash.frag, color: "#70d0ff", size: 42, seconds: 0.5}
      lamp: {color: "#3c9cff", glow: 1.4, size: 100, seconds: 0.9}
  sunfire:
    muzzle: 38
    impact:
      rest_seconds: 0.4
      beam: {shader: monsters/effects/sunbeam.frag, color: "#ffa828", glow: 2, width: 11, seconds: 0.45}
      flares:
        - {shader: monsters/effects/pyre.frag, color: "#ff9420", glow: 1.3, size: 60, seconds: 0.8, layer: links}
        - {shader: monsters/effects/rays.frag, color: "#ffd060", glow: 1.8, size: 54, seconds: 0.55}
      sparks: [{color: "#ffd070", glow: 3, count: 16, spread: 60, seconds: 0.7}]
      lamp: {color: "#ffb040", glow: 1.8, size: 120, seconds: 0.6}
  worldtree:
    muzzle: 38
    impact:
      rest_seconds: 0.5
      flares: [{shader: effects/ripple.frag, color: "#88e858", glow: 0.7, size: 60, seconds: 0.7, layer: background}]
      lamp: {color: "#70e040", glow: 1, size: 130, seconds: 0.7}
    touch:
      rest_seconds: 0.4
      beam: {shader: monsters/effects/runner.frag, color: "#90d850", width: 8, seconds: 0.8, layer: junctions}
      flares: [{shader: monsters/effects/brambles.frag, color: "#90e058", size: 32, seconds: 0.8, layer: junctions}]
  colossus:
    shot: {shader: monsters/shots/boulder.frag, color: "#ffd060", glow: 2.2, size: 35, lamp: {color: "#ffb040", glow: 1, size: 70}}
    accent: {color: "#ffe0a0"}
    muzzle: 38
    lob: 0.55
    impact:
      rest_seconds: 0.5
      flares:
        - {shader: effects/cracks.frag, color: "#ffc050", glow: 2.2, size: 56, seconds: 2.2, layer: background}
        - {shader: effects/dust.frag, color: "#a09080", glow: 0.8, size: 58, seconds: 0.9, layer: ley_lines, high_only: true}
        - {shader: effects/crags.frag, color: "#ffb040", glow: 0.8, size: 54, seconds: 1.3, layer: junctions}
        - {shader: effects/quake.frag, color: "#ffd890", glow: 1.8, size: 61, seconds: 0.55, layer: junctions}
        - {shader: effects/rubble.frag, color: "#ffb040", size: 58, seconds: 1.1, pieces: 10, piece_size: 7, layer: junctions}
      lamp: {color: "#ffb060", glow: 1.6, size: 120, seconds: 0.5}
      shake: 1.5

# Sizes and rises are in the interface's units, so they hold at any zoom. Burns and poison show no numbers.
numbers:
  hit: {color: "#f0f0f8", size: 11, rise: 18, seconds: 0.6, gives_way: true}
  blocked: {color: "#a8b0c0", size: 10, rise: 10, seconds: 0.6, gives_way: true}
  absorbed: {color: "#8cd0ff", size: 11, rise: 14, seconds: 0.6, gives_way: true}
  critical: {color: "#ffd23c", size: 17, rise: 28, seconds: 0.85, gives_way: true}
  xp: {color: "#d3a2f5", size: 11, rise: 6, seconds: 0.8, gives_way: true}
  gate: {color: "#ff9484", size: 17, rise: 34, seconds: 1.1}
  held: {color: "#8cd0ff", size: 15, rise: 34, seconds: 1.1}

# The muzzle's effect takes the colour of the shot.
news:
  muzzle: muzzle
  critical: critical
  chain: chain
  deflected: deflected
  shield_broken: shield_broken
  revealed: revealed
  stomp: stomp
  brood: brood
  gate_hit: gate_hit
  gate_held: gate_held
  gate_fall: gate_fall

effects:
  muzzle:
    flares: [{shader: effects/flash.frag, color: "#ffffff", glow: 2, size: 20, seconds: 0.2}]
  critical:
    rest_seconds: 0.25
    flares: [{shader: monsters/effects/star.frag, color: "#ffc020", glow: 1.5, size: 33, seconds: 0.32}]
  chain:
    rest_seconds: 0.15
    bolt: {color: "#8cd8ff", glow: 3.5, width: 4, wander: 0.3, arch: 20, forks: 0.35, seconds: 0.4}
    flares: [{shader: effects/flash.frag, color: "#a8e4ff", glow: 1.6, size: 22, seconds: 0.25}]
  deflected:
    rest_seconds: 0.3
    flares: [{shader: monsters/effects/glance.frag, color: "#d8e0f0", size: 29, seconds: 0.35}]
  shield_broken:
    rest_seconds: 0.2
    flares: [{shader: monsters/effects/panes.frag, color: "#70c8ff", glow: 1.3, size: 36, seconds: 0.6}]
    lamp: {color: "#58b8ff", glow: 1.2, size: 64, seconds: 0.35}
  revealed:
    rest_seconds: 0.3
    flares: [{shader: monsters/effects/sighted.frag, color: "#fff0b0", glow: 1.3, size: 36, seconds: 0.9}]
  freezing:
    rest_seconds: 0.3
    flares: [{shader: effects/shards.frag, color: "#d8f6ff", glow: 1.3, size: 34, seconds: 0.45}]
  sunburst:
    rest_seconds: 0.3
    flares:
      - {shader: effects/blast.frag, color: "#ffb840", glow: 1.3, size: 46, seconds: 0.5}
      - {shader: monsters/effects/rays.frag, color: "#ffd060", glow: 1.6, size: 55, seconds: 0.5}
    lamp: {color: "#ffb040", glow: 1.4, size: 100, seconds: 0.45}

  arrival:
    rest_seconds: 0.3
    flares: [{shader: effects/ripple.frag, color: "#ff3048", glow: 1.4, size: 33, seconds: 0.5}]
    sparks: [{color: "#ff3048", glow: 2.2, count: 6, spread: 28, seconds: 0.5}]
  death:
    rest_seconds: 0.1
    flares:
      - {shader: effects/stain.frag, color: "#e0142c", glow: 0.5, size: 17, seconds: 4, layer: background}
      - {shader: monsters/effects/wisp.frag, color: "#ff5878", glow: 0.9, size: 30, seconds: 0.9}
    sparks: [{color: "#ff5030", glow: 2.5, count: 8, spread: 34, seconds: 0.6}]
  armored_death:
    rest_seconds: 0.1
    flares:
      - {shader: effects/stain.frag, color: "#e0142c", glow: 0.5, size: 19, seconds: 4, layer: background}
      - {shader: effects/shards.frag, color: "#c0c8d8", glow: 0.9, size: 32, seconds: 0.55}
      - {shader: monsters/effects/wisp.frag, color: "#ff5878", glow: 0.9, size: 30, seconds: 0.9}
    sparks: [{color: "#ffc070", glow: 2.5, count: 8, spread: 34, seconds: 0.6}]
  elite_death:
    flares: [{shader: monsters/effects/rays.frag, color: "#ffc83c", glow: 2, size: 56, seconds: 0.8}]
    sparks: [{color: "#ffd700", glow: 3, count: 32, spread: 60, seconds: 1}]
    lamp: {color: "#ffc83c", glow: 1.6, size: 110, seconds: 0.7}

  boss_arrival:
    flares:
      - {shader: monsters/effects/sigil.frag, color: "#ffffff", glow: 1.5, size: 84, seconds: 3.2, layer: background}
      - {shader: monsters/effects/rays.frag, color: "#ffffff", glow: 2, size: 84, seconds: 2.6}
    lamp: {color: "#ffffff", glow: 1.8, size: 150, seconds: 3}
    shake: 3
  boss_risen:
    bolt: {color: "#ff5878", glow: 4.4, width: 10, wander: 0.2, seconds: 0.7}
    flares:
      - {shader: effects/cracks.frag, color: "#ffffff", glow: 2.4, size: 80, seconds: 2.5, layer: background}
      - {shader: effects/shockwave.frag, color: "#ffffff", glow: 2.2, size: 140, seconds: 0.9}
    sparks: [{color: "#ffffff", glow: 3, count: 64, spread: 130, seconds: 1.1, size: 1.5}]
    shake: 7
  boss_death:
    flares: [{shader: monsters/effects/rays.frag, color: "#ffffff", glow: 2.4, size: 110, seconds: 1.9}]
    sparks: [{color: "#ffffff", glow: 3, count: 48, spread: 90, seconds: 1.6}]
    lamp: {color: "#ffffff", glow: 2, size: 150, seconds: 1.8}
    shake: 4
  boss_gone:
    flares:
      - {shader: effects/stain.frag, color: "#ffffff", glow: 0.6, size: 56, seconds: 16, layer: background}
      - {shader: effects/shockwave.frag, color: "#ffffff", glow: 2.5, size: 170, seconds: 1.1}
      - {shader: monsters/effects/wisp.frag, color: "#ffffff", glow: 1.2, size: 90, seconds: 1.6}
      - {shader: effects/rubble.frag, color: "#ffffff", glow: 1.5, size: 80, seconds: 1.6, pieces: 10, piece_size: 8, layer: junctions}
    sparks: [{color: "#ffffff", glow: 3.5, count: 160, spread: 170, seconds: 1.5, size: 1.5}]
    lamp: {color: "#ffffff", glow: 2.4, size: 220, seconds: 1}
    shake: 9
  stomp:
    flares:
      - {shader: effects/cracks.frag, color: "#ff7040", glow: 1.8, size: 60, seconds: 1.4, layer: background}
      - {shader: effects/crags.frag, color: "#ff6030", glow: 0.8, size: 68, seconds: 1.1, layer: junctions}
      - {shader: effects/quake.frag, color: "#ff9060", glow: 1.6, size: 75, seconds: 0.55, layer: junctions}
    shake: 4
  brood:
    flares:
      - {shader: monsters/effects/brambles.frag, color: "#78d848", size: 60, seconds: 1, layer: junctions}
      - {shader: monsters/effects/billow.frag, color: "#90c850", glow: 0.7, size: 56, seconds: 0.9}

  gate_hit:
    rest_seconds: 0.4
    flares:
      - {shader: effects/ripple.frag, color: "#ff5a3c", glow: 2, size: 60, seconds: 0.5}
      - {shader: monsters/effects/star.frag, color: "#ff6a48", glow: 1.2, size: 40, seconds: 0.35}
    sparks: [{color: "#ff5030", glow: 3, count: 24, spread: 60, seconds: 0.6}]
    shake: 3
  gate_held:
    rest_seconds: 0.4
    flares: [{shader: monsters/effects/panes.frag, color: "#a8dcff", glow: 1.3, size: 52, seconds: 0.6}]
  gate_fall:
    flares: [{shader: effects/shockwave.frag, color: "#ff6b35", glow: 3, size: 220, seconds: 1.4}]
    sparks: [{color: "#ffb060", glow: 3.5, count: 240, spread: 240, seconds: 1.8, size: 1.5}]
    lamp: {color: "#ff8a50", glow: 3, size: 240, seconds: 1.4}
    shake: 9
