# What floats up from a fight.
expedition:
  fight.hit: "-{value}"
  fight.critical: "-{value}!"
  fight.absorbed: "({value})"
  fight.xp: +{value} XP
  fight.gate: Lives -{value}
  fight.held: Absorbed {value}
