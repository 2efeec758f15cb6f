# How attuned Links and Circuits look. The plain Link, and the marks on enemies, are in defense.yaml.
# Sizes are field pixels; times are real seconds. A `lamp` lights the ground and creatures.

# By the names in combat.yaml. One that is not here is drawn as a plain Link. A beam's `size` is its half width.
# `trigger` plays where it takes effect on an enemy, turned the way it pushes; `spread` from there to each other
# enemy that it reaches. A `pool`'s size is a multiple of the pool's radius.
links:
  inferno:
    beam: {shader: links/inferno.frag, color: "#ff6a1c", glow: 1.25, size: 18, lamp: {color: "#ff5a18", glow: 1.0, size: 95}}
    trigger:
      rest_seconds: 0.5
      flares: [{shader: effects/ignition.frag, color: "#ff6a1c", glow: 1.4, size: 60, seconds: 0.65}]
      sparks: [{color: "#ff8a30", glow: 3, count: 12, spread: 52, seconds: 0.7}]
      lamp: {color: "#ff6a20", glow: 1.4, size: 90, seconds: 0.5}
  gale:
    beam: {shader: links/gale.frag, color: "#84ccff", glow: 1.2, size: 16, lamp: {color: "#70b8ff", glow: 0.6, size: 90}}
    trigger:
      rest_seconds: 0.5
      flares: [{shader: effects/gust.frag, color: "#b8e6ff", glow: 1.2, size: 62, seconds: 0.7}]
  rampart:
    beam: {shader: links/rampart.frag, color: "#7fdc5a", glow: 1.2, size: 15, lamp: {color: "#58c840", glow: 0.45, size: 90}}
    trigger:
      rest_seconds: 0.6
      flares: [{shader: effects/stone_grip.frag, color: "#7fdc5a", glow: 1.1, size: 36, seconds: 1.1}]
      sparks: [{color: "#a8e080", glow: 1.6, count: 8, spread: 40, seconds: 0.5}]
  rift:
    beam: {shader: links/rift.frag, color: "#a458ff", glow: 1.6, size: 16, lamp: {color: "#8a40ff", glow: 0.9, size: 90}}
    trigger:
      rest_seconds: 0.5
      flares: [{shader: effects/rend.frag, color: "#b070ff", glow: 1.8, size: 50, seconds: 0.6}]
      sparks: [{color: "#b47cff", glow: 2.5, count: 8, spread: 46, seconds: 0.5}]
  wildfire:
    beam: {shader: links/wildfire.frag, color: "#ffd23c", glow: 1.15, size: 18, lamp: {color: "#ffb028", glow: 0.65, size: 90}}
    trigger:
      rest_seconds: 0.5
      flares: [{shader: effects/ignition.frag, color: "#ffa828", glow: 1.2, size: 38, seconds: 0.45}]
    spread:
      rest_seconds: 0.4
      beam: {shader: effects/leap.frag, color: "#ffc83c", glow: 1.5, width: 44, seconds: 0.6}
      sparks: [{color: "#ffc83c", glow: 2.5, count: 4, spread: 30, seconds: 0.6}]
  magma:
    beam: {shader: links/magma.frag, color: "#ff4a14", glow: 1.2, size: 15, lamp: {color: "#ff4018", glow: 0.9, size: 90}}
    trigger:
      rest_seconds: 0.6
      flares: [{shader: effects/splatter.frag, color: "#ff5414", glow: 1.4, size: 52, seconds: 0.7}]
    pool: {shader: links/magma_pool.frag, color: "#ff4a14", glow: 1.1, size: 1.35, lamp: {color: "#ff5018", glow: 1.2, size: 78}}
  eclipse:
    beam: {shader: links/eclipse.frag, color: "#ff7ab8", glow: 1.1, size: 17, lamp: {color: "#ff60a8", glow: 0.6, size: 90}}
    trigger:
      rest_seconds: 0.5
      flares: [{shader: effects/implosion.frag, color: "#ff8ac0", glow: 1.5, size: 42, seconds: 0.4}]
  sandstorm:
    beam: {shader: links/sandstorm.frag, color: "#e8b868", glow: 1.15, size: 16, lamp: {color: "#e0a858", glow: 0.6, size: 90}}
    trigger:
      rest_seconds: 0.7
      flares: [{shader: effects/dust_devil.frag, color: "#e8b868", glow: 1.2, size: 52, seconds: 0.95}]
  thunderhead:
    beam: {shader: links/thunderhead.frag, color: "#7c8cff", glow: 1.3, size: 16, lamp: {color: "#7080ff", glow: 0.8, size: 90}}
    strands:
      - {color: "#c4ccff", glow: 2.0, width: 2.4, wander: 0.13, forks: 0.35}
    trigger:
      rest_seconds: 0.4
      flares: [{shader: effects/shockwave.frag, color: "#8c9cff", glow: 1.6, size: 30, seconds: 0.35}]
      lamp: {color: "#8c9cff", glow: 1.5, size: 90, seconds: 0.35}
    spread:
      rest_seconds: 0.25
      bolt: {color: "#9ca8ff", glow: 3.5, width: 4.5, wander: 0.4, arch: 36, forks: 0.5, seconds: 0.45}
      flares: [{shader: effects/flash.frag, color: "#b4c0ff", glow: 1.6, size: 28, seconds: 0.3}]
  gravity:
    beam: {shader: links/gravity.frag, color: "#3ce8c0", glow: 1.0, size: 16, lamp: {color: "#28d0a8", glow: 0.55, size: 90}}
    trigger:
      rest_seconds: 0.7
      flares: [{shader: effects/well.frag, color: "#3ce8c0", glow: 0.9, size: 62, seconds: 0.7}]
    spread:
      rest_seconds: 0.4
      beam: {shader: effects/tow.frag, color: "#70ffd8", glow: 1.2, width: 17, seconds: 0.5}

# A Link that becomes attuned grows from both ends in that long. This plays where they meet, in its colour.
weaving_seconds: 0.55
flourish:
  flares:
    - {shader: effects/ripple.frag, color: "#ffffff", glow: 2, size: 56, seconds: 0.7}
    - {shader: effects/flash.frag, color: "#ffffff", glow: 4, size: 62, seconds: 0.6}
  sparks: [{color: "#ffffff", glow: 3, count: 32, spread: 62, seconds: 0.9}]
  lamp: {color: "#ffffff", glow: 2.0, size: 120, seconds: 0.7}
flare_glow: 0.35        # what a crossing adds to an attuned Link's brightness
planned_strength: 0.8   # while it is being dragged

# Any Link, plain or attuned, while one of its Conduits is stunned.
dark: {shader: links/dark.frag, color: "#8c90a0", glow: 0.8, size: 13}
darkening_seconds: 0.25

# These two are seconds of the match.
pool_spreading_seconds: 0.35
pool_cooling_seconds: 2

# An enemy that dies with that status. The flares are scaled so that the largest fills the burst's radius.
bursts:
  eclipsed:
    rest_seconds: 0.5
    flares: [{shader: effects/black_sun.frag, color: "#ff6ab0", glow: 1.5, size: 56, seconds: 0.7}]
    sparks: [{color: "#ffb0c8", glow: 2.5, count: 16, spread: 60, seconds: 0.6}]
    lamp: {color: "#ff70a8", glow: 1.4, size: 100, seconds: 0.5}

# Each shader here fills the triangle. `ground` is drawn on the land, and `light` falls on it.
circuit:
  ground: {shader: links/circuit.frag, color: "#ffdc84", glow: 1.15}
  light: {shader: links/circuit_light.frag, color: "#ffe0a0", glow: 1.15}
  dark_strength: 0.1     # while one of its Links is dark
  planned_strength: 0.45   # while the Link that would close it is being dragged
  turning_seconds: 0.4
  # `corners` plays at each Conduit, with its bolt from the middle.
  closed:
    shader: links/circuit_closing.frag
    color: "#ffe8a8"
    glow: 1.6
    seconds: 1.0
    corners:
      flares: [{shader: effects/ripple.frag, color: "#ffe08a", glow: 1.8, size: 44, seconds: 0.8}]
      sparks: [{color: "#ffe08a", glow: 2.5, count: 12, spread: 44, seconds: 0.9}]
  broken:
    shader: links/circuit_breaking.frag
    color: "#ffd878"
    glow: 0.9
    seconds: 0.8
  erupted:
    shader: links/circuit_eruption.frag
    color: "#50ccff"
    glow: 1.8
    seconds: 0.9
    corners:
      bolt: {color: "#6fd8ff", glow: 3, width: 5, wander: 0.25, seconds: 0.55}
      sparks: [{color: "#9adcff", glow: 3, count: 16, spread: 56, seconds: 0.8}]
