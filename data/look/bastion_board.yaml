# How Bastion's sky, wall and pieces look. Sizes are field pixels, of which a cell is 40; times are real seconds.
# The colours and glyphs of types, synergies, traits and enemies are in bastion_symbols.yaml.

# A scenario or a boss with no entry has the first. A boss's sky gathers in the break before his wave.
# `horizon` glows behind the hills, and `lining` on the edges of the cloud. Only a scenario can be `eclipsed`.
skies:
  scenarios:
    storm:
      cloud: {color: "#6684c4", glow: 1.0}
      accent: {color: "#7c68bc", glow: 1.0}
      motes: {color: "#70e0ff", glow: 0.5}
      background: "#14162e"
      rain: {color: "#8ea4d6", glow: 0.1}
      horizon: "#28547c"
      lining: "#8cb8e0"
      rift: {color: "#ff2a60", glow: 1.3}
    eclipse:
      cloud: {color: "#745c9c", glow: 0.9}
      accent: {color: "#8c5878", glow: 0.9}
      motes: {color: "#ffb060", glow: 0.9}
      background: "#1c1024"
      rain: {color: "#c0a0b8", glow: 0.07}
      horizon: "#7c4830"
      lining: "#f0b470"
      rift: {color: "#b040ff", glow: 1.5}
      lightning: 0.6
      eclipsed: true
  bosses:
    lancer:
      cloud: {color: "#6460bc", glow: 1.0}
      accent: {color: "#7c54a0", glow: 1.0}
      motes: {color: "#ff7050", glow: 1.1}
      background: "#180e28"
      rain: {color: "#c49cc8", glow: 0.11}
      horizon: "#443468"
      lining: "#f09880"
      rift: {color: "#ff3040", glow: 2.0}
      wind: 1.8
      lightning: 1.8
    wyrm:
      cloud: {color: "#40909c", glow: 1.0}
      accent: {color: "#4868b8", glow: 1.0}
      motes: {color: "#c0f8ff", glow: 0.9}
      background: "#081c24"
      rain: {color: "#9cd4dc", glow: 0.14}
      horizon: "#1c6468"
      lining: "#a8f0e8"
      rift: {color: "#ff3070", glow: 2.0}
      wind: 3
      lightning: 2.4
    gorgon:
      cloud: {color: "#5c8468", glow: 0.9}
      accent: {color: "#64588c", glow: 0.9}
      motes: {color: "#b0ff80", glow: 0.9}
      background: "#0c1c14"
      rain: {color: "#a4c4a0", glow: 0.08}
      horizon: "#485c24"
      lining: "#d0e488"
      rift: {color: "#c040ff", glow: 2.0}
      lightning: 1.5
  won:
    cloud: {color: "#90acf0", glow: 1.1}
    accent: {color: "#d0a0c8", glow: 1.1}
    motes: {color: "#ffe0a0", glow: 1.2}
    background: "#284890"
    rain: {color: "#8ea4d6", glow: 0}
    horizon: "#c07c48"
    lining: "#ffe4b0"
    rift: {color: "#ffd080", glow: 0.6}
    lightning: 0.01
  lost:
    cloud: {color: "#70445c", glow: 0.8}
    accent: {color: "#543c70", glow: 0.8}
    motes: {color: "#ff6040", glow: 1.2}
    background: "#180810"
    rain: {color: "#a08090", glow: 0.08}
    horizon: "#502030"
    lining: "#b86060"
    rift: {color: "#ff2a40", glow: 2.4}
    wind: 1.8
  turning_seconds: 2

slow_motion: {easing_seconds: 0.22, bend: 1.0, drain: 0.88, meter: {color: "#d8c8ff", glow: 1.3}}

gate:
  model: {model: gate.glb, color: "#ffb52e", size: 28, poses: 1}
  vortex: {shader: world/gate.frag, color: "#00d4ff", size: 56, lamp: {color: "#ffb65c", glow: 2.4, size: 230}}
  gauge: {shader: overlay/gauge.frag, color: "#8df0ff", glow: 1.1, size: 23}
  smoke: {shader: effects/smoke.frag, color: "#948c9c", size: 28}
  smokes_below: 0.5
  calming_seconds: 0.7
  fallen:
    flares: [{shader: effects/shockwave.frag, color: "#ff7040", glow: 1.6, size: 190, seconds: 1.3}]
    sparks: [{color: "#ffb060", glow: 3, count: 96, spread: 190, seconds: 1.5}]
    lamp: {color: "#ffb080", glow: 3, size: 280, seconds: 1.3}
    shake: 8
  mended:
    flares: [{shader: effects/shockwave.frag, color: "#ffe070", glow: 0.9, size: 90, seconds: 0.9}]
    sparks: [{color: "#ffe070", glow: 2.2, count: 32, spread: 100, seconds: 1.1}]
  charged:
    flares: [{shader: effects/shockwave.frag, color: "#40d8ff", glow: 1.1, size: 62, seconds: 0.6}]

wall:
  stone: "#8c8894"
  charge: {color: "#28c8ff", glow: 1.1}
  beacon: {color: "#60d0ff", glow: 1.1, size: 90}
  windows: {color: "#ffb870", glow: 0.7, size: 130}
  deepest_scar: 0.2
  # Under every other column, as the Gate falls.
  crumbled:
    flares: [{shader: effects/rubble.frag, color: "#ff7030", glow: 1.4, size: 62, seconds: 2.2, pieces: 9, piece_size: 8}]

pieces:
  # One with no entry is made like the first. The materials are in shaders/bastion/materials.glsl.
  types:
    plain: {material: sandstone, color: "#ffe9c4", glow: 0.55}
    fire: {material: lava, color: "#ff7a1c", glow: 1.25}
    air: {material: marble, color: "#58b8ff", glow: 1.2}
    earth: {material: moss, glow: 1.0}
    void: {material: night, color: "#a860ff", glow: 1.4}
    prism: {material: crystal, glow: 0.9}
    dynamo: {material: coil, glow: 1.0}
    hammer: {material: iron, color: "#ff4a48", glow: 1.3}
  # Touching pieces of one type take different ones of these, as factors of their material.
  shades: [1, 0.38, 2, 0.62]
  lamp: {color: "#ffffff", glow: 0.42, size: 105}   # times the type's colour
  recoil: 1.8
  recoil_seconds: 0.22
  flash_seconds: 0.16
  thud: 4.5
  thud_seconds: 0.3
  gliding_seconds: 0.035   # of the piece in hand
  dark: 0.94
  away: 0.4
  # Under each cell that has none of its own piece below it, and then once for the whole.
  landed:
    flares: [{shader: bastion/puff.frag, color: "#b8b0a8", glow: 0.7, size: 40, seconds: 0.6}]
    sparks: [{color: "#ffe0b0", glow: 1.6, count: 6, spread: 30, seconds: 0.45}]
  settled:
    lamp: {color: "#ffffff", glow: 1.6, size: 130, seconds: 0.4}
    shake: 1.6
  # These two play on each cell.
  sold:
    flares: [{shader: effects/rubble.frag, color: "#ffd24a", glow: 1.2, size: 34, seconds: 0.9, pieces: 9, piece_size: 6}]
    sparks: [{color: "#ffd24a", glow: 2.2, count: 8, spread: 40, seconds: 0.7}]
  changed:
    flares: [{shader: effects/flash.frag, color: "#ffffff", glow: 2, size: 36, seconds: 0.6}]
    sparks: [{color: "#ffffff", glow: 2.4, count: 12, spread: 44, seconds: 0.8}]

current:
  glow: 1.1
  width: 10
  strongest_at: 6   # edges of one synergy
  flare_seconds: 0.5
  # On each new seam, and on those of a synergy that the board did not have. Both take its colour.
  joined:
    sparks: [{color: "#ffffff", glow: 2.6, count: 8, spread: 30, seconds: 0.5}]
  formed:
    flares: [{shader: effects/shockwave.frag, color: "#ffffff", glow: 1.2, size: 46, seconds: 0.7}]
  row: {color: "#ffd060", glow: 1.1}
  # On each cell of a row that has just been filled.
  armed:
    flares: [{shader: effects/flash.frag, color: "#ffd060", glow: 1.8, size: 34, seconds: 0.7}]
    sparks: [{color: "#ffd060", glow: 2.4, count: 8, spread: 40, seconds: 0.9}]

marks:
  cursor: {color: "#ffffff", glow: 1.1}
  pointed: {color: "#e0ecff", glow: 0.8}
  allowed: {color: "#b0f8ff", glow: 1.3}
  refused: {color: "#ff7464", glow: 1.3}
  origin: {color: "#c0d0f0", glow: 0.7}
  suited: {color: "#a0ffb0", glow: 1.1}
  spotlight: {color: "#ffe9a8", glow: 1.3}
  hinted: {color: "#ffd700", glow: 1.2}
  overload: {color: "#30d0ff", glow: 1.3}
  aim_glow: 0.9

telegraph:
  threat: {color: "#ff6a48", glow: 1.0}
  badge_size: 17
  # In the interface's units. A flurry whose badges would be smaller than the first pools its kinds, at up to the second.
  smallest_badge: 9
  pooled_badge: 14
  count: {color: "#ffffff", size: 15}
  order: {color: "#ffd0b8", size: 19}
