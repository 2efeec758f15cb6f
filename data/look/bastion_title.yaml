# The rampart behind the title's menu, which holds for ever. What a pack has taken away is left out.
# `across` is where its middle is, as a share of the window's width.
across: 0.7

# `at` is a column, a row and quarter turns.
pieces:
  - {shape: I, type: plain, at: [0, 0, 1]}
  - {shape: L, type: earth, at: [4, 0, 0]}
  - {shape: J, type: fire, at: [6, 0, 0]}
  - {shape: I, type: earth, at: [8, 0, 1]}
  - {shape: O, type: air, at: [0, 1, 0]}
  - {shape: O, type: prism, at: [5, 1, 0], level: 2}
  - {shape: J, type: hammer, at: [2, 1, 0]}
  - {shape: T, type: fire, at: [8, 1, 0], level: 3}
  - {shape: I, type: void, at: [11, 1, 0]}
  - {shape: S, type: air, at: [0, 3, 0]}
  - {shape: Z, type: dynamo, at: [5, 3, 0]}

# They fall in turn.
enemies: [blot, mote, blot, splitter, wraith, blot, anvil]
enemy_health: 70
seconds_apart: 1.3
