# The cues that both Expedition and Bastion play. They are loaded when either is first shown.
cues:
  coins: {files: [expedition/coins.ogg], volume: 0.26, vary: 0.8, rest: 0.3}
  healing: {files: [expedition/healing.ogg], volume: 0.34, rest: 0.6, priority: 2}
  level_up: {files: [expedition/level_up.ogg], volume: 0.42, voices: 1, rest: 1.5, priority: 3, duck: 0.6, turn: 0.8}
  cannon: {files: [expedition/cannon_1.ogg, expedition/cannon_2.ogg, expedition/cannon_3.ogg],
           volume: 0.42, vary: 1.5, rest: 0.18, priority: 0}
  daze: {files: [expedition/daze.ogg], volume: 0.2, vary: 0.15, rest: 0.5, priority: 0, delay: [0.1, 0.1]}
  clank: {files: [expedition/clank_1.ogg, expedition/clank_2.ogg, expedition/clank_3.ogg],
          volume: 0.25, vary: 1.5, rest: 0.14, priority: 0}
  ward: {files: [expedition/ward.ogg], volume: 0.2, vary: 1, rest: 0.14, priority: 0}
  crit: {files: [expedition/crit.ogg], volume: 0.42, vary: 0.15, climb: [0, -2, -5], rest: 0.25, priority: 0,
         instead_of: [hit]}
  shield_break: {files: [expedition/shield_break.ogg], volume: 0.34, vary: 1, rest: 0.3, instead_of: [ward]}
  reveal: {files: [expedition/reveal.ogg], volume: 0.24, rest: 0.7}
