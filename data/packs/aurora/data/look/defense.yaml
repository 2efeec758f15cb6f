land:
  ley_line: {shader: aurora/ley_line.frag, color: "#30ffa0", size: 22, lamp: {color: "#30e8a8"}}
  fissure: {color: "#30ffa0"}

pickups:
  # Naming a picture takes the place of the built-in model.
  crystal: {texture: snowflake.png, size: 25}
  halo: {color: "#40b8f0", lamp: {color: "#60c8ff"}}
