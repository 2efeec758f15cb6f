# How Defense looks. Shaders are in shaders/, models in models/.
# Sizes are field pixels from centre to edge; times are real seconds. A `lamp` lights the ground and creatures.

# The world after that many prestiges. `elemental_glow` rings the Gate with the legendary element's aura,
# `crackles` counts the arcs that leap from it, and the hue shift is in degrees.
tiers:
  - {min_prestiges: 0, gate_color: "#00d4ff"}
  - min_prestiges: 1
    gate_color: "#ffd700"
    gate_glow: 0.95
    gate_light: "#ffc860"
    elemental_glow: true
    enemy_hue_shift: 30
    sky: {background: "#1a1a2e", cloud: {color: "#9050d8", glow: 1.15}, accent: {color: "#d89068", glow: 0.85},
          rain: {color: "#c0b0dc", glow: 0.11}, motes: {color: "#ffd060", glow: 1.6}, wind: 1.4, lightning: 1.6}
  - min_prestiges: 3
    gate_color: "#9b59b6"
    gate_glow: 2.0
    gate_light: "#c080ff"
    elemental_glow: true
    crackles: 7
    enemy_hue_shift: 60
    enemy_saturation: 1.2
    sky: {background: "#16213e", cloud: {color: "#2088c8", glow: 1.15}, accent: {color: "#20c8a8", glow: 0.75},
          rain: {color: "#a8d8ff", glow: 0.16}, motes: {color: "#c8f0ff", glow: 1.6}, wind: 1.9, swirl: 0.5, lightning: 2.5}
  - min_prestiges: 5
    gate_color: "#ff6b35"
    gate_glow: 1.05
    gate_light: "#ff8848"
    elemental_glow: true
    crackles: 9
    storm_aura: true
    enemy_hue_shift: 120
    enemy_saturation: 1.5
    sky: {background: "#0f0f1a", cloud: {color: "#6c7474", glow: 0.85}, accent: {color: "#98845c", glow: 0.75},
          rain: {color: "#ffc8a8", glow: 0.15}, motes: {color: "#ff9030", glow: 2.6}, wind: 2.6, swirl: 1.3, lightning: 4}

# The sky turns to this, and the rifts swell.
overflow:
  cloud: {color: "#b43c80", glow: 1.0}
  accent: {color: "#ec4038", glow: 1.0}
  background: "#180c1c"
  rain: {color: "#ff7068", glow: 0.14}
  motes: {color: "#ff5028", glow: 3}
  swirl: 1.3
  lightning: 3
  rift_scale: 1.35
  turning_seconds: 2.5

land:
  ley_line:
    {shader: world/ley_line.frag, color: "#1c84ff", glow: 1.45, size: 12,
     lamp: {color: "#2ca0ff", glow: 0.42, size: 80}}
  dormant_strength: 0.16
  fissure: {shader: world/fissure.frag, color: "#1890ff", glow: 0.5, size: 1.5}
  channel: {shader: world/channel.frag, color: "#ffffff", size: 21}
  plaza: {shader: world/plaza.frag, color: "#ffffff", size: 122}
  junction:
    {shader: world/junction.frag, color: "#ffc82e", glow: 0.85, size: 15, lamp: {color: "#ffc82e", glow: 0.3, size: 44}}
  junctions_quiet_from: 20   # Conduits built. Free junctions call less and less until then
  rift: {shader: world/rift.frag, color: "#ff2a48", glow: 1.2, size: 44, lamp: {color: "#ff2a58", glow: 1.3, size: 130}}
  waking_seconds: 1.2
  # A new branch is a hot crack for this long, and takes as long again to cool.
  tear: {shader: world/tear.frag, color: "#ff3c78", glow: 2.2, size: 17, lamp: {color: "#ff2a68", glow: 0.7, size: 80}}
  tearing_seconds: 1.3
  rising_seconds: 0.4   # a junction
  # Waves of light that run out from the Gate.
  sweep: world/sweep.frag
  sweeps:
    wave: {color: "#d8f0ff", glow: 1.0, size: 20, seconds: 1.0}
    purified: {color: "#5cff9a", glow: 2.2, size: 30, seconds: 1.4}
    prestige: {color: "#ffe9a8", glow: 3, size: 34, seconds: 1.3}
  # Corruption spreads from each rift, as far as `reach` gives for an empty meter and a full one.
  creep:
    shader: world/creep.frag
    color: "#ff1430"
    glow: 0.5
    reach: [90, 340]
    sanctuary: 130   # about the Gate
    spreading_speed: 40
    retreating_speed: 130
    overflow_reach: 320
    overflow_sanctuary: 70
    overflow_glow: 0.7
    ward: 86   # to each side of a Ley Line
  # Scattered where nothing will be built. List the large ones first.
  landmarks:
    - {shader: landmarks/temple.frag, color: "#ffffff", size: 84, count: 2, lamp: {color: "#a8b8ff", glow: 0.7, size: 140}}
    - {shader: landmarks/chasm.frag, color: "#ffffff", size: 112, count: 2, lamp: {color: "#50c0e0", glow: 0.35, size: 130}}
    - {shader: landmarks/stones.frag, color: "#ffffff", size: 68, count: 2, lamp: {color: "#70d8f0", glow: 0.9, size: 105}}
    - {shader: landmarks/tree.frag, color: "#ffffff", size: 48, count: 4, lamp: {color: "#a8b8ff", glow: 0.3, size: 70}}
    - {shader: landmarks/sword.frag, color: "#ffffff", size: 44, count: 2, lamp: {color: "#a8b8ff", glow: 0.5, size: 80}}
    - {shader: landmarks/fungus.frag, color: "#ffffff", size: 27, count: 7, lamp: {color: "#30e0d0", glow: 0.75, size: 66}}
    - {shader: landmarks/column.frag, color: "#ffffff", size: 32, count: 6, lamp: {color: "#a8b8ff", glow: 0.3, size: 56}}

gate:
  model: {model: gate.glb, color: "#ffb52e", size: 47, poses: 1}
  shadow: {shader: world/shadow.frag, color: "#000000", size: 76}
  swell_per_orb: 0.4
  swollen_scale: 1.1
  swelling_seconds: 0.15
  calming_seconds: 0.7
  smoke: {shader: effects/smoke.frag, color: "#948c9c", size: 44}
  smokes_below: 0.85   # of its health
  vortex: {shader: world/gate.frag, color: "#00d4ff", size: 94, lamp: {color: "#ffb65c", glow: 2.9, size: 250}}
  gauge: {shader: overlay/gauge.frag, color: "#8df0ff", glow: 1.1, size: 36.5}
  aura_size: 96
  burst_scale: 2.8   # of an element's burst, when it comes from the Gate
  crackle: {color: "#d0b0ff", glow: 2.2, width: 3, wander: 0.3, forks: 0.35}
  crackle_radius: 108
  storm: {shader: world/storm_aura.frag, color: "#ff7a40", glow: 1.1, size: 165}
  surge_seconds: 1.5

conduit:
  tether: {color: "#5cc8ff", glow: 0.7, width: 3, wander: 0.3, forks: 0}
  shadow: {shader: world/shadow.frag, color: "#000000", size: 24}
  core_height: 9
  top: 16   # above the core, for the marker of a stun
  upgrade_colors: ["#ff8a3c", "#00d4ff", "#5cc961"]   # damage, range, fire rate; on the field and on the cards
  # What full upgrades add to its brightness, and full damage to the size of its shots.
  upgraded_glow: 0.3
  upgraded_shot: 0.6
  legend:
    scale: 1.15
    halo: {shader: entities/legend_halo.frag, color: "#ffc83c", glow: 1.3, size: 34}
    crown: {shader: entities/legend_crown.frag, color: "#ffd24a", glow: 1.4, size: 13}
    crown_height: 27
  statuses:
    overloaded: {glow: 1.5, sprite: {shader: statuses/overloaded.frag, color: "#40ccff", glow: 1.6, size: 27}}
    rallied: {glow: 1.25, sprite: {shader: statuses/rallied.frag, color: "#ffe070", glow: 1.3, size: 30}}
  growing_seconds: 0.2
  recoil_seconds: 0.25

# A Conduit of each element. The aura rings a mastered one, and the Gate after a prestige; the burst is for attuning.
elements:
  plain:
    model: {model: conduit.glb, color: "#ffb52e", glow: 0.9, size: 18, lean: 0.75, poses: 1}
    core: {shader: entities/conduit.frag, color: "#ffc21f", glow: 1.2, size: 25, lamp: {color: "#ffa030", glow: 1.35, size: 76}}
    shot: {shader: entities/shot.frag, color: "#ffb81f", glow: 2.8, size: 19, lamp: {color: "#ffa51f", glow: 0.9, size: 54}}
    hit:
      rest_seconds: 0.12
      flares: [{shader: effects/flash.frag, color: "#ffb53c", glow: 1.4, size: 24, seconds: 0.2}]
      sparks: [{color: "#ffa030", glow: 2.5, count: 8, spread: 42, seconds: 0.5, size: 1.0}]
    burst:
      flares: [{shader: effects/ripple.frag, color: "#ffd700", glow: 1.6, size: 46, seconds: 0.5}]
      sparks: [{color: "#ffd700", glow: 2.5, count: 16, spread: 48, seconds: 0.6}]
  fire:
    model: {model: conduit_fire.glb, color: "#ff7a33", glow: 0.8, size: 18, lean: 0.75, poses: 1}
    core: {shader: elements/fire_core.frag, color: "#ff7a33", glow: 0.95, size: 25, lamp: {color: "#ff5a20", glow: 1.35, size: 76}}
    shot: {shader: elements/fire_shot.frag, color: "#ff7a33", glow: 1.6, size: 20, lamp: {color: "#ff5a20", glow: 0.8, size: 54}}
    aura: {shader: elements/fire_aura.frag, color: "#ff7a33", glow: 1.3, size: 26}
    hit:
      rest_seconds: 0.15
      flares: [{shader: effects/blast.frag, color: "#ff7a33", glow: 1.2, size: 19, seconds: 0.25}]
      sparks: [{color: "#ff7a33", glow: 2.5, count: 8, spread: 40, seconds: 0.6, size: 1.3}]
    burst:
      flares: [{shader: elements/fire_aura.frag, color: "#ff7a33", glow: 2, size: 54, seconds: 0.8}]
      sparks: [{color: "#ff7a33", glow: 3, count: 24, spread: 64, seconds: 0.8}]
      lamp: {color: "#ff5a20", glow: 1.2, size: 110, seconds: 0.7}
  air:
    model: {model: conduit_air.glb, color: "#4c9cff", glow: 0.8, size: 18, lean: 0.75, poses: 1}
    core: {shader: elements/air_core.frag, color: "#3c8cff", glow: 1.2, size: 25, lamp: {color: "#5ca0ff", glow: 1.35, size: 76}}
    shot: {shader: elements/air_shot.frag, color: "#4c94ff", glow: 1.8, size: 19, lamp: {color: "#5ca0ff", glow: 0.8, size: 54}}
    aura: {shader: elements/air_aura.frag, color: "#6cb8ff", glow: 1.2, size: 26}
    hit:
      rest_seconds: 0.15
      flares: [{shader: effects/flash.frag, color: "#6cb8ff", glow: 2, size: 30, seconds: 0.2}]
      sparks: [{color: "#6cb8ff", glow: 2.5, count: 6, spread: 54, seconds: 0.3, size: 0.8}]
    burst:
      flares: [{shader: elements/air_aura.frag, color: "#6cb8ff", glow: 2, size: 54, seconds: 0.8}]
      sparks: [{color: "#6cb8ff", glow: 3, count: 24, spread: 64, seconds: 0.8}]
      lamp: {color: "#5ca0ff", glow: 1.2, size: 110, seconds: 0.7}
  earth:
    model: {model: conduit_earth.glb, color: "#6fd05a", glow: 0.6, size: 18, lean: 0.75, poses: 1}
    core: {shader: elements/earth_core.frag, color: "#6fd05a", glow: 0.9, size: 25, lamp: {color: "#4cc040", glow: 1.35, size: 76}}
    shot: {shader: elements/earth_shot.frag, color: "#6fd05a", glow: 1.3, size: 16, lamp: {color: "#4cc040", glow: 0.8, size: 54}}
    aura: {shader: elements/earth_aura.frag, color: "#6fd05a", glow: 1.0, size: 26}
    hit:
      rest_seconds: 0.15
      flares: [{shader: effects/shards.frag, color: "#6fd05a", glow: 1.2, size: 27, seconds: 0.35}]
      sparks: [{color: "#6fd05a", glow: 2.5, count: 3, spread: 30, seconds: 0.5}]
    burst:
      flares: [{shader: elements/earth_aura.frag, color: "#6fd05a", glow: 2, size: 54, seconds: 0.8}]
      sparks: [{color: "#6fd05a", glow: 3, count: 24, spread: 64, seconds: 0.8}]
      lamp: {color: "#4cc040", glow: 1.2, size: 110, seconds: 0.7}
  void:
    model: {model: conduit_void.glb, color: "#a05cff", glow: 0.8, size: 18, lean: 0.75, poses: 1}
    core: {shader: elements/void_core.frag, color: "#a864ff", glow: 1.0, size: 25, lamp: {color: "#9a50ff", glow: 1.35, size: 76}}
    shot: {shader: elements/void_shot.frag, color: "#b47cff", glow: 1.8, size: 19, lamp: {color: "#9a50ff", glow: 0.8, size: 54}}
    aura: {shader: elements/void_aura.frag, color: "#b47cff", glow: 1.3, size: 26}
    hit:
      rest_seconds: 0.15
      flares: [{shader: effects/implosion.frag, color: "#b47cff", glow: 1.3, size: 28, seconds: 0.3}]
      sparks: [{color: "#b47cff", glow: 2.5, count: 4, spread: 30, seconds: 0.4}]
    burst:
      flares: [{shader: elements/void_aura.frag, color: "#b47cff", glow: 2, size: 54, seconds: 0.8}]
      sparks: [{color: "#b47cff", glow: 3, count: 24, spread: 64, seconds: 0.8}]
      lamp: {color: "#9a50ff", glow: 1.2, size: 110, seconds: 0.7}

link:
  beam: {shader: entities/link.frag, color: "#20e0ff", glow: 2.0, size: 9}
  strands:
    - {color: "#68e8ff", glow: 1.9, width: 3.0, wander: 0.08, forks: 0.2}
  lamp: {color: "#40dcff", glow: 0.55, size: 90}
  flare_glow: 0.75
  flare_seconds: 0.4
  fading_seconds: 0.2   # once broken

# `lift` raises a creature off its line; its health bar is `bar_width` to each side, `bar_height` above the line.
enemies:
  spawn:
    sprite: {shader: entities/spawn.frag, color: "#ff2038", size: 19, lamp: {color: "#ff1830", glow: 0.25, size: 44}}
    lift: 3
    bar_width: 9
    bar_height: 21
    dying_seconds: 0.3
    trail: trail
    arrival: spawn_arrival
    death: spawn_death
  wraith:
    sprite: {shader: entities/wraith.frag, color: "#b8c0f0", glow: 0.5, size: 27, lamp: {color: "#9a7cff", glow: 0.7, size: 54}}
    lift: 5
    bar_width: 9
    bar_height: 31
    dying_seconds: 0.4
    omen_seconds: 0.8
    arrival: blink
    death: wraith_death
  titan:
    sprite:
      {model: titan.glb, color: "#ff2038", glow: 1.5, size: 43, stride: 0.55, poses: 16,
       lamp: {color: "#ff1830", glow: 1.0, size: 96}}
    lift: 16
    bar_width: 25
    bar_height: 63
    dying_seconds: 1.0
    trail: trail
    arrival: titan_arrival
    death: titan_death
  stone:
    sprite: {model: stone.glb, color: "#ff9850", glow: 1.35, size: 27, lean: 1.2, poses: 1,
             lamp: {color: "#ff3018", glow: 0.7, size: 60}}
    lift: 7
    bar_width: 14
    bar_height: 37
    dying_seconds: 0.12
    arrival: stone_arrival
    death: stone_death
    # Other entries here: what some are drawn by instead, and merged sizes 1 to 3.
    variants: [stone_tall]
    merged: [stone_1, stone_2, stone_3]
  stone_tall:
    sprite: {model: stone_tall.glb, color: "#ff9850", glow: 1.35, size: 28, lean: 1.2, poses: 1,
             lamp: {color: "#ff3018", glow: 0.7, size: 60}}
    lift: 7
    bar_width: 14
    bar_height: 38
    dying_seconds: 0.12
    arrival: stone_arrival
    death: stone_death
  stone_1:
    sprite: {model: stone_1.glb, color: "#ff9850", glow: 1.35, size: 40, lean: 1.2, poses: 1,
             lamp: {color: "#ff3018", glow: 0.7, size: 72}}
    lift: 11
    bar_width: 18
    bar_height: 40
    dying_seconds: 0.12
    arrival: stone_arrival
    death: stone_death
  stone_2:
    sprite: {model: stone_2.glb, color: "#ff9850", glow: 1.35, size: 47, lean: 1.2, poses: 1,
             lamp: {color: "#ff3018", glow: 0.7, size: 84}}
    lift: 13
    bar_width: 22
    bar_height: 44
    dying_seconds: 0.12
    arrival: stone_arrival
    death: great_stone_death
  stone_3:
    sprite: {model: stone_3.glb, color: "#ff9850", glow: 1.35, size: 54, lean: 1.2, poses: 1,
             lamp: {color: "#ff3018", glow: 0.7, size: 96}}
    lift: 15
    bar_width: 27
    bar_height: 63
    dying_seconds: 0.12
    arrival: stone_arrival
    death: great_stone_death

# How much of a creature shows through one of the largest kind that stands in front of it.
through_giants: 0.35

# What a status puts on a creature. Here `size` is a multiple of the creature's.
# It lies behind all creatures, so that a crowd stays legible, unless its layer is `overlay`.
statuses:
  mired: {sprite: {shader: statuses/mired.frag, color: "#8cb04a", glow: 0.6, size: 1}, layer: overlay}
  marked: {sprite: {shader: statuses/marked.frag, color: "#a868ff", glow: 1.3, size: 1.15}}
  chilled:
    sprite: {shader: statuses/chilled.frag, color: "#a8ecff", glow: 1.0, size: 1.2}
    trail: frost_trail
  eclipsed: {sprite: {shader: statuses/eclipsed.frag, color: "#ff6ab0", glow: 1.1, size: 1.35}}
  molten: {sprite: {shader: statuses/molten.frag, color: "#ff6a1c", glow: 1.2, size: 1.25}}
  burning: {sprite: {shader: statuses/burning.frag, color: "#ff6a1c", glow: 1.2, size: 1.7}}
  scoured: {sprite: {shader: statuses/scoured.frag, color: "#e8b868", glow: 1.1, size: 1.4}}
  smouldering: {sprite: {shader: statuses/smouldering.frag, color: "#ffa828", glow: 1.1, size: 1.3}}

pickups:
  orb: {shader: entities/energy_orb.frag, color: "#ffd700", glow: 1.7, size: 18, lamp: {color: "#ffd700", glow: 0.5, size: 48}}
  orb_fading_seconds: 0.3   # when its time is up before it reaches the Gate
  # The sparks that stream down the Ley Line behind each orb.
  wake: {shader: entities/mote.frag, color: "#ffc83c", glow: 3.2, size: 6.5}
  wake_sparks: 6
  wake_length: 64
  wake_sway: 4
  crystal: {model: crystal.glb, color: "#b66cff", glow: 1.6, size: 21, poses: 24}
  halo: {shader: entities/halo.frag, color: "#a55cf0", glow: 0.7, size: 52, lamp: {color: "#a55cf0", glow: 1.6, size: 130}}
  crystal_lean: 1.15   # radians from upright, so that it is seen from the side
  crystal_turns_per_second: 1
  crystal_growing_seconds: 0.4

markers:
  health_bar: {shader: overlay/health_bar.frag, color: "#5ce06a", size: 1}
  circle: overlay/circle.frag
  dashes: overlay/dashes.frag
  allowed: {color: "#00d4ff", glow: 0.9}
  refused: {color: "#ff8474", glow: 1.0}
  aimed: {color: "#ffd700", glow: 1.1}

# What a hit on an enemy looks like, by its cause. Where two numbers would overprint, the earlier one here stays.
# Burns have no entry, since they hurt five times a second.
hits:
  rift:
    number: {color: "#d8b0ff", size: 14, gives_way: true}
    effect: {}
  shot:
    number: {color: "#e8e8f0", size: 10, rise: 20, seconds: 0.6, gives_way: true}
  link-crossing:
    number: {color: "#cfc4ff", size: 13, gives_way: true}
    effect:
      rest_seconds: 0.4
      flares:
        - {shader: effects/flash.frag, color: "#9adcff", glow: 1.4, size: 40, seconds: 0.35}
        - {shader: effects/ripple.frag, color: "#9a8cff", glow: 1.2, size: 26, seconds: 0.4}
      sparks: [{color: "#9adcff", glow: 3, count: 16, spread: 60, seconds: 0.6}]
      lamp: {color: "#9ab8ff", glow: 1.6, size: 100, seconds: 0.4}
  thunderhead:
    number: {color: "#b4c0ff", size: 11, rise: 20, seconds: 0.6, gives_way: true}
    effect: {}
  eclipsed:
    number: {color: "#ffb0d4", size: 12, gives_way: true}
    effect: {}
  zap:
    number: {color: "#ff8a7a", size: 14}
    effect:
      rest_seconds: 0.35
      bolt: {color: "#ffcf50", glow: 5.5, width: 8, wander: 0.16, seconds: 0.45}
      flares:
        - {shader: effects/flash.frag, color: "#ffe09a", glow: 3, size: 42, seconds: 0.35}
        - {shader: effects/ripple.frag, color: "#ffcf50", glow: 1.5, size: 36, seconds: 0.4}
      sparks: [{color: "#ffd9a0", glow: 3, count: 24, spread: 58, seconds: 0.65}]
      lamp: {color: "#ffc860", glow: 2.2, size: 150, seconds: 0.45}
  overload:
    number: {color: "#ff8a7a", size: 13}
    effect:
      rest_seconds: 0.5
      bolt: {color: "#6fd8ff", glow: 2.6, width: 5, wander: 0.2, seconds: 0.5}
      flares: [{shader: effects/flash.frag, color: "#9adcff", glow: 3, size: 30, seconds: 0.4}]
      sparks: [{color: "#9adcff", glow: 3, count: 8, spread: 44, seconds: 0.6}]

# The impacts of combat.yaml: where a shot lands, and from there to each other enemy that it reaches.
impacts:
  piercing:
    spread:
      rest_seconds: 0.3
      beam: {shader: effects/lance.frag, color: "#ffe2a0", glow: 2.2, width: 5, seconds: 0.35, layer: overlay}
      sparks: [{color: "#ffe2a0", glow: 2.5, count: 4, spread: 44, seconds: 0.4}]
  splash:
    fills_radius: true
    landed:
      rest_seconds: 0.45
      flares: [{shader: effects/blast.frag, color: "#ff9a40", glow: 1.4, size: 34, seconds: 0.45}]
      sparks: [{color: "#ffb060", glow: 2.5, count: 8, spread: 58, seconds: 0.5, size: 1.4}]
  chain:
    spread:
      rest_seconds: 0.15
      bolt: {color: "#fff07a", glow: 3.5, width: 4.5, wander: 0.35, arch: 32, forks: 0.35, seconds: 0.4}
      flares: [{shader: effects/flash.frag, color: "#fff07a", glow: 1.4, size: 24, seconds: 0.25}]
  frost:
    landed:
      rest_seconds: 0.55
      flares: [{shader: effects/snowflake.frag, color: "#a8ecff", glow: 1.5, size: 36, seconds: 0.55}]
      sparks: [{color: "#d8f6ff", glow: 2, count: 6, spread: 36, seconds: 0.7, size: 1.0}]
  legendary:
    spread:
      rest_seconds: 0.15
      bolt: {color: "#ffb020", glow: 4.5, width: 6, wander: 0.35, arch: 42, seconds: 0.5}
      flares: [{shader: effects/ripple.frag, color: "#ffc83c", glow: 1.6, size: 28, seconds: 0.4}]

struck_seconds: 0.14
# A creature that blinks flickers first, then fades out, and in again further on.
blink: {warning_seconds: 0.45, fading_seconds: 0.1}
# One that lets minions go swells and burns.
brood_pulse: {scale: 1.2, glow: 5, seconds: 0.7}
merge_pulse: {scale: 1.25, glow: 2, seconds: 0.45}   # and one that takes another in
# How much of a creature shows through whatever is drawn over it. Below 1 it is drawn twice, which is slower.
through_effects: 1
junctions_through_effects: 1

numbers:
  energy: {color: "#ffd700", size: 14}
  reward: {color: "#ffd700", size: 11, rise: 12, seconds: 0.7, gives_way: true}
  spark: {color: "#00d4ff", size: 12, gives_way: true}
  charge: {color: "#00d4ff", size: 16, seconds: 1.3, rise: 40}
  repair: {color: "#44ff44", size: 16, seconds: 1.3, rise: 40}
  resonance: {color: "#d3a2f5", size: 16, seconds: 1.5}
  gate: {color: "#ff9484", size: 15, seconds: 0.9, rise: 40}

effects:
  trail:
    flares: [{shader: effects/stain.frag, color: "#e0142c", glow: 0.4, size: 13, seconds: 3.5, layer: background}]
  frost_trail:
    rest_seconds: 0.35
    flares: [{shader: effects/rime.frag, color: "#a8ecff", glow: 0.8, size: 27, seconds: 3, layer: background}]
  spawn_arrival:
    rest_seconds: 0.3
    flares: [{shader: effects/ripple.frag, color: "#ff2a48", glow: 1.2, size: 30, seconds: 0.4}]
  spawn_death:
    rest_seconds: 0.15
    flares: [{shader: effects/stain.frag, color: "#e0142c", glow: 0.6, size: 22, seconds: 9, layer: background}]
    sparks:
      - {color: "#ff3040", glow: 2.5, count: 16, spread: 48, seconds: 0.6, size: 1.4}
      - {color: "#ffd040", glow: 2.5, count: 8, spread: 58, seconds: 0.7}
    lamp: {color: "#ff6a30", glow: 1.0, size: 70, seconds: 0.35}
  blink:
    rest_seconds: 0.2
    bolt: {color: "#a88cff", glow: 2, width: 4, wander: 0.18, forks: 0.3, seconds: 0.3}
    flares: [{shader: effects/ripple.frag, color: "#bba8ff", glow: 1.5, size: 28, seconds: 0.3}]
    sparks: [{color: "#bba8ff", glow: 2, count: 6, spread: 24, seconds: 0.35}]
  wraith_death:
    rest_seconds: 0.3
    flares: [{shader: effects/shockwave.frag, color: "#a88cff", glow: 2, size: 40, seconds: 0.4}]
    sparks: [{color: "#c8b8ff", glow: 3, count: 16, spread: 44, seconds: 0.5}]
    lamp: {color: "#a88cff", glow: 1.6, size: 100, seconds: 0.4}
  titan_arrival:
    flares: [{shader: effects/shockwave.frag, color: "#ff3a48", glow: 2, size: 90, seconds: 0.6}]
    sparks: [{color: "#ff5030", glow: 3, count: 32, spread: 80, seconds: 0.8}]
    shake: 4
  minions:
    flares: [{shader: effects/ripple.frag, color: "#ff2a48", glow: 2.5, size: 58, seconds: 0.5}]
    sparks: [{color: "#ff3040", glow: 2.5, count: 16, spread: 50, seconds: 0.6, size: 1.5}]
  titan_death:
    flares:
      - {shader: effects/stain.frag, color: "#e0142c", glow: 0.8, size: 54, seconds: 16, layer: background}
      - {shader: effects/shockwave.frag, color: "#ff8a30", glow: 2.5, size: 120, seconds: 0.9}
      - {shader: effects/flash.frag, color: "#ffc070", glow: 4, size: 90, seconds: 0.7}
    sparks: [{color: "#ff9a30", glow: 3.5, count: 96, spread: 130, seconds: 1.2, size: 1.5}]
    lamp: {color: "#ff9a50", glow: 2.5, size: 200, seconds: 0.9}
    shake: 6

  stone_arrival:
    rest_seconds: 0.3
    flares:
      - {shader: effects/ripple.frag, color: "#ff2a48", glow: 1.6, size: 48, seconds: 0.5}
      - {shader: effects/rubble.frag, color: "#ff4418", glow: 1.5, size: 40, seconds: 1.0, pieces: 12, piece_size: 5.5}
  stone_death:
    rest_seconds: 0.3
    flares:
      - {shader: effects/stain.frag, color: "#e0142c", glow: 0.7, size: 30, seconds: 12, layer: background}
      - {shader: effects/flash.frag, color: "#ffa060", glow: 3, size: 46, seconds: 0.35}
      - {shader: effects/rubble.frag, color: "#ff4418", glow: 2, size: 58, seconds: 1.6, pieces: 28, piece_size: 10}
    sparks: [{color: "#ff6a30", glow: 3, count: 24, spread: 60, seconds: 0.8, size: 1.4}]
    lamp: {color: "#ff8a50", glow: 1.8, size: 96, seconds: 0.5}
  great_stone_death:
    flares:
      - {shader: effects/stain.frag, color: "#e0142c", glow: 0.7, size: 45, seconds: 12, layer: background}
      - {shader: effects/flash.frag, color: "#ffa060", glow: 3, size: 69, seconds: 0.35}
      - {shader: effects/rubble.frag, color: "#ff4418", glow: 2, size: 87, seconds: 1.6, pieces: 28, piece_size: 15}
    sparks: [{color: "#ff6a30", glow: 3, count: 32, spread: 90, seconds: 0.8, size: 1.4}]
    lamp: {color: "#ff8a50", glow: 1.8, size: 144, seconds: 0.5}
    shake: 4

  built:
    bolt: {color: "#6fd8ff", glow: 3, width: 5, wander: 0.2, seconds: 0.3}
    flares: [{shader: effects/ripple.frag, color: "#00d4ff", glow: 1.6, size: 40, seconds: 0.4}]
    sparks: [{color: "#7fe6ff", glow: 2.5, count: 16, spread: 38, seconds: 0.5}]
    lamp: {color: "#00d4ff", glow: 1.4, size: 100, seconds: 0.4}
  upgraded:
    rest_seconds: 0.05
    flares: [{shader: effects/ripple.frag, color: "#ffd700", glow: 1.6, size: 36, seconds: 0.4}]
    sparks: [{color: "#ffd700", glow: 2.5, count: 8, spread: 32, seconds: 0.5}]
  sold:
    flares: [{shader: effects/flash.frag, color: "#ffd700", glow: 2.5, size: 36, seconds: 0.25}]
    sparks: [{color: "#ffd700", glow: 2.5, count: 16, spread: 34, seconds: 0.5}]
  undone:
    flares: [{shader: effects/implosion.frag, color: "#c8d4ff", glow: 1.4, size: 46, seconds: 0.4}]
  advanced:
    bolt: {color: "#6fd8ff", glow: 1.6, width: 4, wander: 0.15, forks: 0.2, seconds: 0.5}
    flares: [{shader: effects/ripple.frag, color: "#e8f4ff", glow: 1.4, size: 42, seconds: 0.7}]
    sparks: [{color: "#9adcff", glow: 2.5, count: 8, spread: 44, seconds: 0.7}]
  rallied:
    flares: [{shader: effects/ripple.frag, color: "#ffe070", glow: 1.8, size: 50, seconds: 0.8}]
    sparks: [{color: "#ffe070", glow: 2.5, count: 16, spread: 50, seconds: 0.8}]
  linked:
    bolt: {color: "#b4e8ff", glow: 5, width: 8, wander: 0.2, seconds: 0.35}
    sparks: [{color: "#9adcff", glow: 3, count: 16, spread: 36, seconds: 0.5}]
  unlinked:
    bolt: {color: "#70e8ff", glow: 2, width: 4, wander: 0.3, seconds: 0.25}
  line_revealed:
    flares:
      - {shader: effects/shockwave.frag, color: "#ff3c78", glow: 2.4, size: 110, seconds: 0.9}
      - {shader: effects/flash.frag, color: "#ffa0c0", glow: 4, size: 90, seconds: 0.6}
    sparks: [{color: "#ff5a88", glow: 3, count: 64, spread: 110, seconds: 1.0, size: 1.5}]
    shake: 5
  tearing:
    flares: [{shader: effects/flash.frag, color: "#ffb0c8", glow: 2.5, size: 38, seconds: 0.3}]
    sparks: [{color: "#ff7a68", glow: 3, count: 16, spread: 46, seconds: 0.7}]
  line_joined:
    flares: [{shader: effects/shockwave.frag, color: "#ff3c78", glow: 2, size: 64, seconds: 0.6}]
    sparks: [{color: "#9adcff", glow: 3, count: 40, spread: 74, seconds: 0.8}]
    shake: 3
  raised:
    flares: [{shader: effects/ripple.frag, color: "#ffc82e", glow: 1.6, size: 34, seconds: 0.7}]
    sparks: [{color: "#ffd700", glow: 2.5, count: 12, spread: 30, seconds: 0.7}]
  sunk:
    flares: [{shader: effects/implosion.frag, color: "#ffc82e", glow: 1.2, size: 30, seconds: 0.45}]
  line_opened:
    flares: [{shader: effects/shockwave.frag, color: "#00d4ff", glow: 1.5, size: 70, seconds: 0.9}]

  # Its flares are scaled so that the largest fills the Overload's radius.
  overload:
    flares:
      - {shader: effects/shockwave.frag, color: "#40ccff", glow: 3, size: 154, seconds: 0.7}
      - {shader: effects/ripple.frag, color: "#ffd700", glow: 1.5, size: 128, seconds: 0.8}
    sparks: [{color: "#9adcff", glow: 3, count: 120, spread: 155, seconds: 0.9}]
    lamp: {color: "#60c8ff", glow: 2.6, size: 240, seconds: 0.7}
    shake: 4
  absorbed:
    rest_seconds: 0.08
    sparks: [{color: "#ffd700", glow: 2, count: 3, spread: 34, seconds: 0.35}]
  spark:
    rest_seconds: 0.3
    flares: [{shader: effects/charge.frag, color: "#00d4ff", glow: 1.8, size: 24, seconds: 0.7}]
  crystal:
    flares: [{shader: effects/ripple.frag, color: "#b66cff", glow: 2, size: 84, seconds: 0.8}]
    sparks: [{color: "#c58cea", glow: 3, count: 64, spread: 110, seconds: 1.4}]
  resonance:
    flares: [{shader: effects/flash.frag, color: "#c58cea", glow: 4, size: 64, seconds: 0.5}]
    sparks: [{color: "#c58cea", glow: 3, count: 48, spread: 96, seconds: 0.9}]
    shake: 2
  purified:
    flares: [{shader: effects/ripple.frag, color: "#5cff9a", glow: 1.8, size: 130, seconds: 0.9}]
    sparks: [{color: "#7cffb0", glow: 2.5, count: 48, spread: 110, seconds: 1.1}]
    lamp: {color: "#40ff90", glow: 1.6, size: 150, seconds: 0.9}
  purged:
    flares:
      - {shader: effects/implosion.frag, color: "#ffd700", glow: 1.8, size: 140, seconds: 0.5}
      - {shader: effects/shockwave.frag, color: "#00d4ff", glow: 1.6, size: 84, seconds: 0.9}
    sparks: [{color: "#7fe6ff", glow: 2.5, count: 32, spread: 90, seconds: 0.9}]
  overcharged:
    flares:
      - {shader: effects/implosion.frag, color: "#00d4ff", glow: 1.8, size: 140, seconds: 0.5}
      - {shader: effects/shockwave.frag, color: "#b66cff", glow: 2.2, size: 96, seconds: 0.9}
    sparks: [{color: "#c58cea", glow: 3, count: 48, spread: 110, seconds: 1.0}]
  perk:
    flares: [{shader: effects/ripple.frag, color: "#b66cff", glow: 2, size: 120, seconds: 0.8}]
    sparks: [{color: "#c58cea", glow: 3, count: 32, spread: 100, seconds: 0.9}]
  overflow:   # at each rift
    flares: [{shader: effects/shockwave.frag, color: "#ff3c78", glow: 2, size: 150, seconds: 1.3}]
    sparks: [{color: "#ff5a60", glow: 3, count: 64, spread: 140, seconds: 1.4, size: 1.5}]
    shake: 7
  overflow_survived:
    flares: [{shader: effects/ripple.frag, color: "#ffe9a8", glow: 1.6, size: 520, seconds: 2.2}]
    sparks: [{color: "#ffe9a8", glow: 3, count: 200, spread: 320, seconds: 2.0, size: 1.5}]
  surge:
    flares:
      - {shader: world/surge.frag, color: "#ffe0a0", glow: 1.5, size: 400, seconds: 1.9}
      - {shader: effects/implosion.frag, color: "#c58cea", glow: 2, size: 300, seconds: 0.8}
    sparks: [{color: "#ffe9a8", glow: 3, count: 240, spread: 380, seconds: 1.8, size: 1.6}]
    shake: 6
  surge_bolt:
    bolt: {color: "#d8b8ff", glow: 3.5, width: 6, wander: 0.18, seconds: 0.45}
    sparks: [{color: "#e0c8ff", glow: 2.5, count: 8, spread: 40, seconds: 0.5}]
  gate_hit:
    rest_seconds: 0.4
    flares: [{shader: effects/ripple.frag, color: "#ff5a3c", glow: 2, size: 84, seconds: 0.5}]
    sparks: [{color: "#ff5030", glow: 3, count: 24, spread: 80, seconds: 0.6}]
    shake: 4
  gate_fall:
    flares: [{shader: effects/shockwave.frag, color: "#ff6b35", glow: 3, size: 260, seconds: 1.4}]
    sparks: [{color: "#ffb060", glow: 3.5, count: 320, spread: 300, seconds: 1.8, size: 1.6}]
    lamp: {color: "#ff8a50", glow: 3, size: 260, seconds: 1.4}
    shake: 9
