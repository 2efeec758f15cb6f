gate:
  vortex: {color: "#40ffc0", lamp: {color: "#a8ffe0", glow: 1.4}}
  maelstrom: {color: "#30e0a0", glow: 1.0}

lines:
  line: {shader: aurora/ley_line.frag, color: "#30ffa0", size: 20, lamp: {color: "#30e8a8"}}

crystals:
  model: {model: null, texture: snowflake.png, size: 23}
