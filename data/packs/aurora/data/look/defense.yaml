land:
  ley_line: {shader: aurora/ley_line.frag, color: "#30ffa0", size: 22, lamp: {color: "#30e8a8"}}
  fissure: {color: "#30ffa0"}

pickups:
  # The built-in crystal is a model, so that key is taken away.
  crystal: {model: null, texture: snowflake.png, size: 25}
