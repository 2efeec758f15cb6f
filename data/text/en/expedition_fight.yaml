# What floats up from a fight.
expedition:
  fight.xp: +{value} XP
  fight.gate: Lives -{value}
  fight.held: Absorbed {value}
