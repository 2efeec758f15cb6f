# A Wraith walks 240 px and blinks 200. Every junction stands beside a stretch that it would skip.
order: 60

map:
  lines:
    spiral:
      zigzag: 8
      points: [[-415, -190], [-400, -60], [-360, 60], [-280, 140], [-160, 180], [-10, 190], [130, 170],
               [225, 100],
               [250, -5], [205, -100], [110, -130], [45, -85], [0, 0]]
  junctions:
    foot-in: [-304, 63]
    foot-out: [-360, 108]
    slope-in: [-253, 112]
    slope-out: [-285, 177]
    crest-in: [55, 143]
    crest-out: [73, 213]
    ridge-in: [122, 129]
    ridge-out: [169, 183]
    bend-in: [159, -81]
    bend-out: [189, -147]

purse: {energy: 100, charge: 35}
tools: [conduits, upgrades, links, air, earth]
income: 0.7
gate_hp: 72
break_seconds: 12

waves:
  - - {kind: wraith, count: 4, hp: 45, every: 3}
  - - {kind: wraith, count: 6, hp: 70, every: 2.5}
    - {kind: spawn, count: 4, hp: 60, at: 1, every: 2}
  - - {kind: wraith, count: 8, hp: 110, every: 2}
  - - {kind: spawn, count: 6, hp: 120, every: 1.5}
    - {kind: wraith, count: 8, hp: 150, at: 6, every: 1.8}
  - - {kind: wraith, count: 6, hp: 190, every: 1}
    - {kind: wraith, count: 6, at: 12, every: 1}

stars: [win, leaks <= 0, conduits <= 4]

solution:
  before 1: [build foot-in, build foot-out, link foot-in foot-out, build slope-in, link foot-out slope-in]
  before 2: [build slope-out, link slope-in slope-out]
  before 3: [attune foot-out air, attune slope-out air, attune foot-in earth, attune slope-in earth,
             upgrade foot-out damage 3, upgrade slope-out damage 3, upgrade foot-in damage 3,
             upgrade slope-in damage 3]
  before 4: [link foot-in slope-out, upgrade foot-out damage 6, upgrade slope-out damage 6,
             upgrade foot-in speed 3, upgrade slope-in speed 3]
