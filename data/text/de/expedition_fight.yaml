# What floats up from a fight.
expedition:
  fight.hit: "-{value}"
  fight.critical: "-{value}!"
  fight.absorbed: "({value})"
  fight.xp: +{value} EP
  fight.gate: Leben -{value}
  fight.held: "{value} abgefangen"
