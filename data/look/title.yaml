# The title screen. Places and sizes are field pixels from the Gate, y up; times are seconds.
terrain_seed: 12
zoom: 1.6          # canvas units in a field pixel
gate_across: 0.7   # where the Gate stands, as a share of the window's width
entrance_seconds: 0.9

name: {face: heading, size: 62, capitals: true, tracking: 0.05}
subtitle: {face: heading, size: 27, capitals: true, tracking: 0.42}

# Where the storm's lightning may land.
strike_spots: [[-190, -40], [-150, -170], [190, -30], [70, -190], [205, 60], [-200, 40]]

gate:
  model: {model: gate.glb, color: "#ffb52e", size: 62, poses: 1}
  shadow: {shader: world/shadow.frag, color: "#000000", size: 100}
  vortex: {shader: world/gate.frag, color: "#00d4ff", size: 124, lamp: {color: "#ffb65c", glow: 2.0, size: 250}}
  plaza: {shader: world/plaza.frag, color: "#ffffff", size: 174}
  maelstrom: {shader: world/maelstrom.frag, color: "#3c9cff", glow: 1.5, size: 480}

lines:
  # Each runs from its rift to the Gate.
  paths:
    - [[-178, -178], [-150, -138], [-112, -150], [-98, -104], [-62, -92], [-38, -50]]
    - [[330, -250], [250, -205], [222, -150], [178, -140], [160, -92], [112, -88], [92, -44], [56, -30]]
    - [[360, 170], [280, 140], [232, 96], [190, 118], [150, 74], [104, 80], [82, 42], [54, 32]]
    - [[-40, 420], [-6, 330], [-52, 270], [-22, 214], [-54, 172], [-18, 132], [-34, 96], [-14, 60]]
  line:
    {shader: world/ley_line.frag, color: "#00c4ff", glow: 1.15, size: 12, lamp: {color: "#1cb4ff", glow: 0.5, size: 84}}
  channel: {shader: world/channel.frag, color: "#ffffff", size: 19}
  rift: {shader: world/rift.frag, color: "#ff2a48", glow: 1.2, size: 52, lamp: {color: "#ff2a58", glow: 1.5, size: 140}}
  orb: {shader: entities/energy_orb.frag, color: "#ffd700", glow: 1.7, size: 16, lamp: {color: "#ffd700", glow: 0.6, size: 56}}
  orb_seconds: 5

crystals:
  count: 6
  orbit: 142
  orbit_seconds: 110
  lean: 1.15   # radians from upright
  model: {model: crystal.glb, color: "#b66cff", glow: 1.6, size: 17, poses: 16}
  halo: {shader: entities/halo.frag, color: "#a55cf0", glow: 0.7, size: 46, lamp: {color: "#a55cf0", glow: 1.0, size: 90}}
  arc: {color: "#9a72ff", glow: 2.2, width: 3.6, wander: 0.07, forks: 0.35}
  arc_lamp: {color: "#7d6cff", glow: 0.5, size: 84}
  seconds_between_discharges: 2.3
  discharge:
    bolt: {color: "#6fd8ff", glow: 4, width: 5, wander: 0.18, seconds: 0.6}
    flares: [{shader: effects/ripple.frag, color: "#9adcff", glow: 1.4, size: 34, seconds: 0.6}]
    sparks: [{color: "#9adcff", glow: 3, count: 24, spread: 52, seconds: 0.9, size: 0.9}]
    lamp: {color: "#6fd8ff", glow: 1.2, size: 90, seconds: 0.6}

# Each game's emblem on the title. `shared` is for what they have in common, in the About panel.
games:
  defense: {icon: charge, color: "#00d4ff"}
  expedition: {icon: cards, color: "#7fdc5a"}
  bastion: {icon: shape_t, color: "#ff9f5c"}
  shared: {icon: gate, color: "#ffd24a"}

# A difficulty that a pack adds without a look borrows Storm's.
difficulties:
  calm: {icon: air, color: "#5cc961"}
  storm: {icon: charge, color: "#00d4ff"}
  tempest: {icon: titan, color: "#ff6b5e"}
  cataclysm: {icon: corruption, color: "#ff7ab8"}
  eclipse: {icon: eclipse, color: "#ff7ab8"}

# The emblem on each Trial's card, and the colour of its sky. One without an entry gets `any_trial`.
any_trial: {icon: trial, color: "#00d4ff"}
trials:
  first-light: {icon: conduit, color: "#ffb648"}
  steady-hand: {icon: zap, color: "#6cb8ff"}
  the-crossing: {icon: link, color: "#00d4ff"}
  last-stand: {icon: overload, color: "#8c9cff"}
  four-winds: {icon: air, color: "#3ce8c0"}
  blink: {icon: wraith, color: "#a8ecff"}
  hammer-time: {icon: hammer, color: "#ff6b5e"}
  landslide: {icon: stone, color: "#ff9a5c"}
  closed-circuit: {icon: circuit, color: "#b985ff"}
  titanfall: {icon: titan, color: "#ff5c9a"}
