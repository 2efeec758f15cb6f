# How Defense looks. Shaders are in shaders/, models in models/.
# Sizes are field pixels from centre to edge; times are real seconds. A `lamp` lights the ground and creatures.

# The world after that many prestiges.
tiers:
  - {min_prestiges: 0, gate_color: "#00d4ff"}
  - {min_prestiges: 1, gate_color: "#ffd700"}
  - {min_prestiges: 3, gate_color: "#9b59b6"}
  - {min_prestiges: 5, gate_color: "#ff6b35"}

land:
  ley_line:
    {shader: world/ley_line.frag, color: "#00c4ff", glow: 1.15, size: 14,
     lamp: {color: "#1cb4ff", glow: 0.36, size: 84}}
  dormant_strength: 0.075
  fissure: {shader: world/fissure.frag, color: "#00b4ff", glow: 0.5, size: 1.5}
  channel: {shader: world/channel.frag, color: "#ffffff", size: 21}
  plaza: {shader: world/plaza.frag, color: "#ffffff", size: 122}
  junction:
    {shader: world/junction.frag, color: "#ffc82e", glow: 0.75, size: 19, lamp: {color: "#ffc82e", glow: 0.22, size: 44}}
  rift: {shader: world/rift.frag, color: "#ff2a48", glow: 1.2, size: 44, lamp: {color: "#ff2a58", glow: 1.3, size: 130}}
  waking_seconds: 1.2
  # A new branch is a hot crack for this long, and takes as long again to cool.
  tear: {shader: world/tear.frag, color: "#ff3c78", glow: 2.2, size: 17, lamp: {color: "#ff2a68", glow: 0.7, size: 80}}
  tearing_seconds: 1.3
  rising_seconds: 0.4   # a junction
  # Waves of light that run out from the Gate.
  sweep: world/sweep.frag
  sweeps:
    purified: {color: "#5cff9a", glow: 2.2, size: 30, seconds: 1.4}
    prestige: {color: "#ffe9a8", glow: 3, size: 34, seconds: 1.3}

gate:
  model: {file: gate.glb, color: "#ffb52e", size: 47}
  shadow: {shader: world/shadow.frag, color: "#000000", size: 76}
  swell_per_orb: 0.4
  calming_seconds: 0.55
  vortex: {shader: world/gate.frag, color: "#00d4ff", size: 94, lamp: {color: "#ffb65c", glow: 1.9, size: 240}}
  gauge: {shader: overlay/gauge.frag, color: "#8df0ff", glow: 1.1, size: 36.5}

conduit:
  model: {file: conduit.glb, color: "#ffb52e", glow: 0.9, size: 20.5}
  orb: {shader: entities/conduit.frag, color: "#ffc21f", glow: 1.2, size: 32, lamp: {color: "#ffa030", glow: 0.6, size: 92}}
  tether: {color: "#5cc8ff", glow: 0.7, width: 3, wander: 0.3, forks: 0.2}
  shot: {shader: entities/shot.frag, color: "#ffa51f", glow: 3.2, size: 19, lamp: {color: "#ffa51f", glow: 0.9, size: 54}}
  shadow: {shader: world/shadow.frag, color: "#000000", size: 31}
  upgrade_colors: ["#ff8a3c", "#00d4ff", "#5cc961"]   # damage, range, fire rate; on the field and on the cards
  overloaded_glow: 2.2
  growing_seconds: 0.2
  recoil_seconds: 0.25

link:
  strands:
    - {color: "#9a72ff", glow: 2.9, width: 5, wander: 0.075, forks: 0.2}
    - {color: "#c060ff", glow: 0.8, width: 2.6, wander: 0.13, forks: 0}
  lamp: {color: "#7d6cff", glow: 0.9, size: 92}
  flare_seconds: 0.4

# `lift` raises a creature off its line; its health bar is `bar_width` to each side, `bar_height` above the line.
enemies:
  spawn:
    sprite: {shader: entities/spawn.frag, color: "#ff2038", size: 21, lamp: {color: "#ff1830", glow: 0.25, size: 44}}
    lift: 3
    bar_width: 11
    bar_height: 20
    dying_seconds: 0.3
    trail: trail
    arrival: spawn_arrival
    death: spawn_death
  wraith:
    sprite: {shader: entities/wraith.frag, color: "#bba8ff", glow: 0.62, size: 23, lamp: {color: "#9a7cff", glow: 0.7, size: 54}}
    lift: 5
    bar_width: 11
    bar_height: 28
    dying_seconds: 0.4
    arrival: blink
    death: wraith_death
  titan:
    sprite: {shader: entities/titan.frag, color: "#ff2038", size: 44, lamp: {color: "#ff1830", glow: 1.2, size: 96}}
    lift: 10
    bar_width: 25
    bar_height: 55
    dying_seconds: 1.0
    trail: trail
    arrival: titan_arrival
    death: titan_death

pickups:
  orb: {shader: entities/energy_orb.frag, color: "#ffd700", glow: 1.7, size: 18, lamp: {color: "#ffd700", glow: 0.5, size: 48}}
  crystal: {file: crystal.glb, color: "#b66cff", glow: 1.6, size: 21}
  halo: {shader: entities/halo.frag, color: "#a55cf0", glow: 0.7, size: 52, lamp: {color: "#a55cf0", glow: 1.6, size: 130}}
  crystal_lean: 1.15   # radians from upright, so that it is seen from the side
  crystal_turns_per_second: 0.3
  crystal_growing_seconds: 0.4

markers:
  health_bar: {shader: overlay/health_bar.frag, color: "#5ce06a", size: 1}
  circle: overlay/circle.frag
  dashes: overlay/dashes.frag
  allowed: {color: "#00d4ff", glow: 0.9}
  refused: {color: "#ff6b5e", glow: 0.8}
  aimed: {color: "#ffd700", glow: 1.1}

# What a hit on an enemy looks like, by its cause.
hits:
  shot:
    number: {color: "#e8e8f0", size: 10, rise: 20, seconds: 0.6, gives_way: true}
    effect:
      rest_seconds: 0.12
      flares: [{shader: effects/flash.frag, color: "#ffb53c", glow: 1.4, size: 24, seconds: 0.2}]
      sparks: [{color: "#ffa030", glow: 2.5, count: 8, spread: 42, seconds: 0.5, size: 1.0}]
  link-crossing:
    number: {color: "#cfc4ff", size: 13, gives_way: true}
    effect:
      rest_seconds: 0.4
      flares:
        - {shader: effects/flash.frag, color: "#9adcff", glow: 1.4, size: 40, seconds: 0.35}
        - {shader: effects/ripple.frag, color: "#9a8cff", glow: 1.2, size: 26, seconds: 0.4}
      sparks: [{color: "#9adcff", glow: 3, count: 16, spread: 60, seconds: 0.6}]
      lamp: {color: "#9ab8ff", glow: 1.6, size: 100, seconds: 0.4}
  zap:
    number: {color: "#ff8a7a", size: 14}
    effect:
      bolt: {color: "#ffcf50", glow: 5.5, width: 8, wander: 0.16, seconds: 0.45}
      flares:
        - {shader: effects/flash.frag, color: "#ffe09a", glow: 3, size: 42, seconds: 0.35}
        - {shader: effects/ripple.frag, color: "#ffcf50", glow: 1.5, size: 36, seconds: 0.4}
      sparks: [{color: "#ffd9a0", glow: 3, count: 24, spread: 58, seconds: 0.65}]
      lamp: {color: "#ffc860", glow: 2.2, size: 150, seconds: 0.45}
  overload:
    number: {color: "#ff8a7a", size: 13}
    effect:
      bolt: {color: "#6fd8ff", glow: 3.5, width: 5, wander: 0.2, seconds: 0.5}
      flares: [{shader: effects/flash.frag, color: "#9adcff", glow: 3, size: 30, seconds: 0.4}]
      sparks: [{color: "#9adcff", glow: 3, count: 8, spread: 44, seconds: 0.6}]
struck_seconds: 0.14
# How much of a creature shows through whatever is drawn over it.
through_effects: 0.95
junctions_through_effects: 0.8

numbers:
  energy: {color: "#ffd700", size: 14}
  charge: {color: "#00d4ff", size: 12, gives_way: true}
  resonance: {color: "#d3a2f5", size: 16, seconds: 1.5}
  gate: {color: "#ff6b5e", size: 15, seconds: 0.9, rise: 40}

effects:
  trail:
    flares: [{shader: effects/stain.frag, color: "#e0142c", glow: 0.4, size: 15, seconds: 3.5, layer: background}]
  spawn_arrival:
    rest_seconds: 0.3
    flares: [{shader: effects/ripple.frag, color: "#ff2a48", glow: 1.2, size: 30, seconds: 0.4}]
  spawn_death:
    rest_seconds: 0.15
    flares: [{shader: effects/stain.frag, color: "#e0142c", glow: 0.6, size: 27, seconds: 9, layer: background}]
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
      - {shader: effects/stain.frag, color: "#e0142c", glow: 0.8, size: 62, seconds: 16, layer: background}
      - {shader: effects/shockwave.frag, color: "#ff8a30", glow: 2.5, size: 120, seconds: 0.9}
      - {shader: effects/flash.frag, color: "#ffc070", glow: 4, size: 90, seconds: 0.7}
    sparks: [{color: "#ff9a30", glow: 3.5, count: 96, spread: 130, seconds: 1.2, size: 1.5}]
    lamp: {color: "#ff9a50", glow: 2.5, size: 200, seconds: 0.9}
    shake: 6

  built:
    bolt: {color: "#6fd8ff", glow: 3, width: 5, wander: 0.2, seconds: 0.3}
    flares: [{shader: effects/ripple.frag, color: "#00d4ff", glow: 1.6, size: 40, seconds: 0.4}]
    sparks: [{color: "#7fe6ff", glow: 2.5, count: 16, spread: 38, seconds: 0.5}]
    lamp: {color: "#00d4ff", glow: 1.4, size: 100, seconds: 0.4}
  upgraded:
    flares: [{shader: effects/ripple.frag, color: "#ffd700", glow: 1.6, size: 36, seconds: 0.4}]
    sparks: [{color: "#ffd700", glow: 2.5, count: 8, spread: 32, seconds: 0.5}]
  sold:
    flares: [{shader: effects/flash.frag, color: "#ffd700", glow: 2.5, size: 36, seconds: 0.25}]
    sparks: [{color: "#ffd700", glow: 2.5, count: 16, spread: 34, seconds: 0.5}]
  linked:
    bolt: {color: "#b4e8ff", glow: 5, width: 8, wander: 0.2, seconds: 0.35}
    sparks: [{color: "#9adcff", glow: 3, count: 16, spread: 36, seconds: 0.5}]
  unlinked:
    bolt: {color: "#9a70ff", glow: 2, width: 5, wander: 0.3, seconds: 0.25}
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
    sparks: [{color: "#9adcff", glow: 3, count: 120, spread: 170, seconds: 0.9}]
    lamp: {color: "#60c8ff", glow: 2.6, size: 240, seconds: 0.7}
    shake: 4
  absorbed:
    rest_seconds: 0.08
    sparks: [{color: "#ffd700", glow: 2, count: 3, spread: 34, seconds: 0.35}]
  spark:
    rest_seconds: 0.3
    flares: [{shader: effects/flash.frag, color: "#00d4ff", glow: 2.5, size: 22, seconds: 0.4, layer: collectibles}]
  crystal:
    flares: [{shader: effects/ripple.frag, color: "#b66cff", glow: 2, size: 70, seconds: 0.6}]
    sparks: [{color: "#c58cea", glow: 3, count: 32, spread: 76, seconds: 0.9}]
  resonance:
    flares: [{shader: effects/flash.frag, color: "#c58cea", glow: 4, size: 64, seconds: 0.5}]
    sparks: [{color: "#c58cea", glow: 3, count: 48, spread: 96, seconds: 0.9}]
    shake: 2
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
