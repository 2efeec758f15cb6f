gate:
  vortex: {color: "#40ffc0", lamp: {color: "#a8ffe0", glow: 1.4}}
  maelstrom: {color: "#30e0a0", glow: 1.0}

lines:
  line: {shader: aurora/ley_line.frag, color: "#30ffa0", size: 20, lamp: {color: "#30e8a8"}}

crystals:
  model: {texture: snowflake.png, size: 23}
  halo: {color: "#40b8f0", lamp: {color: "#60c8ff"}}
  arc: {color: "#70ffd0"}
  arc_lamp: {color: "#50e8c0"}
