# What floats up from a fight.
expedition:
  fight.xp: +{value} EP
  fight.gate: Leben -{value}
  fight.held: "{value} abgefangen"
