# How the Hammer Conduit looks, and any enemy's pounding and merging. The units are those of defense.yaml,
# which has the Hammer Stone's bodies.

# Its head stays down for the `resting` share of the time between pounds, and then lifts by `rise`.
conduit:
  model: {model: conduit_hammer.glb, color: "#ff3428", glow: 1.0, size: 18, lean: 0.75, poses: 1}
  core: {shader: elements/hammer_core.frag, color: "#ff3424", glow: 1.4, size: 25, lamp: {color: "#ff4838", glow: 1.35, size: 76}}
  head: {model: hammer.glb, color: "#ffb070", glow: 2.1, size: 18, lean: 1.22, poses: 1}
  head_height: 0
  rise: 13
  top: 22
  resting: 0.15
  waking_seconds: 0.7
  impact: hammer_pound
  ghost: 0.7   # how solid it is where it might be built

# An enemy that pounds the ground lifts by `rise` times its size in the match's seconds before, and glows at the top.
# The shadow's size is a multiple of the creature's, and the reach's of the pound's radius.
pounding:
  rise: 0.5
  rising_seconds: 3
  falling_seconds: 0.1
  glow: 1.4
  shadow: {shader: entities/footing.frag, color: "#ff4420", glow: 0.8, size: 0.95}
  reach: {shader: overlay/reach.frag, color: "#ff8a6a", glow: 0.9, size: 1}
  reach_fading_seconds: 0.5
  impacts: [stone_pound_0, stone_pound_1, stone_pound_2, stone_pound_3]   # by merged size
  merge: stone_merge

effects:
  # A pound is scaled so that its widest flare fills its radius.
  hammer_pound:
    rest_seconds: 0.3
    flares:
      - {shader: effects/cracks.frag, color: "#ffc050", glow: 1.8, size: 50, seconds: 1.2, layer: background, high_only: true}
      - {shader: effects/dust.frag, color: "#88808c", glow: 0.8, size: 62, seconds: 0.7, layer: ley_lines, high_only: true}
      - {shader: effects/quake.frag, color: "#ffb468", glow: 1.7, size: 70, seconds: 0.55}
      - {shader: effects/rubble.frag, color: "#ffb040", size: 48, seconds: 0.9, pieces: 12, piece_size: 4.5, layer: junctions}
    sparks: [{color: "#ffd080", glow: 2.5, count: 8, spread: 40, seconds: 0.4}]
    lamp: {color: "#ff9a60", glow: 1.1, size: 96, seconds: 0.35}
  stone_pound_0:
    rest_seconds: 0.3
    flares:
      - {shader: effects/cracks.frag, color: "#ff8030", glow: 2.2, size: 47, seconds: 2.2, layer: background}
      - {shader: effects/dust.frag, color: "#8c7c88", size: 53, seconds: 0.90, layer: ley_lines, high_only: true}
      - {shader: effects/quake.frag, color: "#ff7448", glow: 2.0, size: 55, seconds: 0.6}
      - {shader: effects/rubble.frag, color: "#ff4418", glow: 1.5, size: 44, seconds: 1.2, pieces: 12, piece_size: 5.5}
    lamp: {color: "#ff8a58", glow: 1.2, size: 80, seconds: 0.45}
  stone_pound_1:
    rest_seconds: 0.3
    flares:
      - {shader: effects/cracks.frag, color: "#ff8030", glow: 2.4, size: 60, seconds: 2.6, layer: background}
      - {shader: effects/dust.frag, color: "#8c7c88", size: 68, seconds: 1.05, layer: ley_lines, high_only: true}
      - {shader: effects/quake.frag, color: "#ff7448", glow: 2.2, size: 70, seconds: 0.66}
      - {shader: effects/rubble.frag, color: "#ff4418", glow: 1.5, size: 56, seconds: 1.2, pieces: 12, piece_size: 7.5}
    lamp: {color: "#ff8a58", glow: 1.4, size: 102, seconds: 0.45}
  stone_pound_2:
    rest_seconds: 0.3
    flares:
      - {shader: effects/cracks.frag, color: "#ff8030", glow: 2.6, size: 73, seconds: 3, layer: background}
      - {shader: effects/dust.frag, color: "#8c7c88", size: 82, seconds: 1.20, layer: ley_lines, high_only: true}
      - {shader: effects/crags.frag, color: "#ff4418", glow: 1.4, size: 76, seconds: 1.1, layer: ley_lines}
      - {shader: effects/quake.frag, color: "#ff7448", glow: 2.4, size: 85, seconds: 0.72}
      - {shader: effects/rubble.frag, color: "#ff4418", glow: 1.5, size: 68, seconds: 1.2, pieces: 28, piece_size: 8}
    lamp: {color: "#ff8a58", glow: 1.6, size: 123, seconds: 0.45}
    shake: 2
  stone_pound_3:
    rest_seconds: 0.3
    flares:
      - {shader: effects/cracks.frag, color: "#ff8030", glow: 2.8, size: 86, seconds: 3.4, layer: background}
      - {shader: effects/dust.frag, color: "#8c7c88", size: 97, seconds: 1.35, layer: ley_lines, high_only: true}
      - {shader: effects/crags.frag, color: "#ff4418", glow: 1.4, size: 98, seconds: 1.5, layer: ley_lines}
      - {shader: effects/quake.frag, color: "#ff7448", glow: 2.6, size: 100, seconds: 0.78}
      - {shader: effects/rubble.frag, color: "#ff4418", glow: 1.5, size: 80, seconds: 1.2, pieces: 28, piece_size: 10}
    lamp: {color: "#ff8a58", glow: 1.8, size: 145, seconds: 0.45}
    shake: 3.5
  stone_merge:
    rest_seconds: 0.3
    bolt: {color: "#ff6a38", glow: 3, width: 5, wander: 0.3, forks: 0.4, seconds: 0.3}
    flares:
      - {shader: effects/implosion.frag, color: "#ff7448", glow: 2.2, size: 62, seconds: 0.4}
      - {shader: effects/flash.frag, color: "#ffa060", glow: 2.5, size: 54, seconds: 0.45}
      - {shader: effects/rubble.frag, color: "#ff4418", glow: 2, size: 46, seconds: 1.0, pieces: 12, piece_size: 7}
    sparks: [{color: "#ff8a40", glow: 3, count: 24, spread: 56, seconds: 0.6}]
    lamp: {color: "#ff8a50", glow: 1.6, size: 110, seconds: 0.5}
