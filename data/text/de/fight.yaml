# The damage that floats up from a fight.
fight:
  hit: "-{value}"
  critical: "-{value}!"
  absorbed: "({value})"
