# How Expedition's map looks. Sizes are field pixels, of which a hex is 55 across; times are real seconds.

# `opening` is what shows across the shorter side of the part that no panel covers. The window never shows less
# than a square of `closest`: from nearer, a marching crowd alone would break the flash limit.
camera: {opening: 340, closest: 460, margin: 95, notch: 1.2, easing_seconds: 0.06, gliding_seconds: 0.14}

sky:
  cloud: {color: "#a4b8e8", glow: 1.0}
  accent: {color: "#aca8e4", glow: 1.0}
  motes: {color: "#70e0ff", glow: 0.6}
  background: "#1a1a2e"
  rain: {color: "#8ea4d6", glow: 0.1}
ground: {shader: hex/ground.frag, color: "#747a6a"}
rising_seconds: 0.55
clearing: 17

# Land with no terrain, and the ring of crags about the map.
bare:
  props:
    - {shader: hex/boulder.frag, color: "#70727f", count: 2, chance: 0.22, height: [2.5, 5], girth: 0.95, within: [8, 22], shadow: 0.5}
    - {shader: hex/reeds.frag, color: "#74985c", count: 5, chance: 0.3, height: [3, 5], girth: 0.8, within: [4, 24]}
rim:
  floor: {shader: hex/scree.frag, color: "#48446c"}
  props:
    - {shader: hex/peak.frag, color: "#6c6894", count: 3, height: [28, 54], girth: 0.55, within: [0, 24], shift: -16}

# By the names in data/expedition/land.yaml. One with no entry looks like the first. Props are drawn in this order.
terrains:
  plain:
    floor: {shader: hex/turf.frag, color: "#66783a"}
    cover: {shader: hex/crops.frag, color: "#c8a850"}
    motion: {shader: hex/wind.frag, color: "#ffd884", glow: 0.16}
    props:
      - {shader: hex/stook.frag, color: "#e0b458", count: 2, chance: 0.55, height: [6, 8], girth: 0.6, within: [12, 21], shadow: 0.55}
    lamp: {color: "#ffc070", glow: 0.3, size: 62}
    risen:
      sparks: [{color: "#ffd884", glow: 1.6, count: 24, spread: 44, seconds: 0.8}]
      lamp: {color: "#ffd884", glow: 1.2, size: 90, seconds: 0.8}
  river:
    floor: {shader: hex/turf.frag, color: "#486c54"}
    cover: {shader: hex/water.frag, color: "#1c78b8"}
    motion: {shader: hex/current.frag, color: "#90dcff", glow: 0.4}
    flows: true
    props:
      - {shader: hex/boulder.frag, color: "#8c909c", count: 6, chance: 0.6, height: [2.2, 4.4], girth: 0.95, within: [20, 25], shadow: 0.5}
    lamp: {color: "#60c8ff", glow: 0.25, size: 60}
    risen:
      sparks: [{color: "#90dcff", glow: 1.8, count: 24, spread: 44, seconds: 0.8}]
      lamp: {color: "#90dcff", glow: 1.2, size: 90, seconds: 0.8}
  swamp:
    floor: {shader: hex/turf.frag, color: "#584060"}
    cover: {shader: hex/pools.frag, color: "#68a850"}
    motion: {shader: hex/vapour.frag, color: "#a0f070", glow: 0.5}
    props:
      - {shader: hex/reeds.frag, color: "#8c9450", count: 8, chance: 0.8, height: [7, 11], girth: 0.5, within: [9, 24]}
      - {shader: hex/snag.frag, color: "#786c80", count: 1, chance: 0.8, height: [19, 26], girth: 0.5, within: [8, 19], shadow: 0.3}
    lamp: {color: "#b080ff", glow: 0.25, size: 60}
    risen:
      sparks: [{color: "#a0f070", glow: 1.4, count: 16, spread: 40, seconds: 0.9}]
      lamp: {color: "#a0f070", glow: 1.0, size: 90, seconds: 0.8}
  forest:
    floor: {shader: hex/turf.frag, color: "#2c5238"}
    motion: {shader: hex/fireflies.frag, color: "#e8ff80", glow: 1.6}
    props:
      - {shader: hex/tree.frag, color: "#48ac68", count: 19, chance: 0.94, height: [15, 24], girth: 0.42, within: [0, 25], shift: -3, shadow: 0.6}
    lamp: {color: "#c8ffb0", glow: 0.24, size: 60}
    risen:
      sparks: [{color: "#80f090", glow: 1.5, count: 24, spread: 44, seconds: 0.8}]
      lamp: {color: "#80f090", glow: 1.2, size: 90, seconds: 0.8}
  mountain:
    floor: {shader: hex/scree.frag, color: "#74748c"}
    props:
      - {shader: hex/peak.frag, color: "#9090a4", count: 1, height: [40, 50], girth: 0.66, within: [0, 6], shift: -5, shadow: 0.6}
      - {shader: hex/peak.frag, color: "#8c8c9c", count: 6, chance: 0.9, height: [15, 28], girth: 0.7, within: [17, 22], shift: -2, shadow: 0.5}
    lamp: {color: "#c0d0ff", glow: 0.2, size: 64}
    risen:
      sparks: [{color: "#d0d8ff", glow: 1.4, count: 24, spread: 48, seconds: 0.7}]
      lamp: {color: "#d0d8ff", glow: 1.2, size: 90, seconds: 0.8}
      shake: 1.5

fog:
  lifting_seconds: 1.0
  delay_seconds: 0.22
  lifted:
    sparks: [{color: "#b8c8ff", glow: 0.9, count: 6, spread: 36, seconds: 1.1}]

road:
  bed: {shader: hex/causeway.frag, color: "#b8a48c", size: 18}
  plaza: {shader: hex/plaza.frag, color: "#9c9088", size: 50}
  line: {shader: hex/ley_line.frag, color: "#1c9cff", glow: 1.5, size: 11, lamp: {color: "#48a8ff", glow: 0.55, size: 72}}
  rift: {shader: world/rift.frag, color: "#ff2a48", glow: 1.2, size: 36, lamp: {color: "#ff2a58", glow: 1.8, size: 110}}
  laying_seconds: 0.25   # for each hex
  laid:
    sparks: [{color: "#70c8ff", glow: 2.4, count: 16, spread: 40, seconds: 0.6}]
    lamp: {color: "#70c8ff", glow: 1.6, size: 100, seconds: 0.6}
  # On a stretch that a Swamp or a recipe slows, and on one that poisons.
  slow: {shader: hex/mire.frag, color: "#a884ff", glow: 0.6, size: 11}
  poison: {shader: hex/miasma.frag, color: "#90f030", glow: 0.8, size: 21}

gate:
  model: {model: gate.glb, color: "#ffb52e", size: 23, poses: 1}
  shadow: {shader: world/shadow.frag, color: "#000000", size: 36}
  vortex: {shader: world/gate.frag, color: "#00d4ff", size: 46, lamp: {color: "#ffb65c", glow: 2.6, size: 170}}
  gauge: {shader: overlay/gauge.frag, color: "#8df0ff", glow: 1.1, size: 19.5}
  smoke: {shader: effects/smoke.frag, color: "#948c9c", size: 24}
  smokes_below: 0.7   # of the lives that a run starts with
  calming_seconds: 0.7
  fallen:
    flares: [{shader: effects/shockwave.frag, color: "#ff7040", glow: 1.6, size: 150, seconds: 1.2}]
    sparks: [{color: "#ffb060", glow: 3, count: 96, spread: 150, seconds: 1.4}]
    lamp: {color: "#ffb080", glow: 3, size: 260, seconds: 1.2}
    shake: 7

marks:
  cursor: {color: "#e0ecff", glow: 0.7}
  selected: {color: "#ffd700", glow: 1.1}
  legal: {color: "#58e0ff", glow: 0.5}
  allowed: {color: "#b0f8ff", glow: 1.3}
  refused: {color: "#ff8474", glow: 1.1}
  spotlight: {color: "#ffe9a8", glow: 1.2}
  reveals: {color: "#e8e0ff", glow: 0.8}
  route: {color: "#ffd700", glow: 1.1}
  reach: {color: "#58e0ff", glow: 0.9}
  formed: {color: "#ffe070", glow: 1.4}
  recipe_glow: 0.6
  emblem_size: 7.5
  recipe_formed:
    flares: [{shader: effects/shockwave.frag, color: "#ffe070", glow: 1.0, size: 44, seconds: 0.7}]
    sparks: [{color: "#ffe070", glow: 2.4, count: 16, spread: 46, seconds: 0.9}]
    lamp: {color: "#ffe070", glow: 1.4, size: 90, seconds: 0.9}
