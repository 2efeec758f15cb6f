# One winding line. A Conduit inside a bend sees it twice, and three such, upgraded, are enough.
order: 10

map:
  lines:
    river:
      zigzag: 8
      points: [[410, -110], [345, -30], [335, 85], [280, 135], [222, 90], [215, -40], [150, -140], [20, -165],
               [-110, -150], [-235, -150], [-285, -100], [-240, -48], [-165, -25], [-190, 60], [-150, 120],
               [-85, 105], [0, 0]]
  junctions:
    mouth: [385, -5]
    horseshoe: [278, 72]
    bank: [180, 5]
    shallows: [85, -112]
    meadow: [-40, -198]
    oxbow: [-215, -98]
    spur: [-225, 30]
    hook: [-130, 58]
    doorstep: [-15, 85]

purse: {energy: 90}
tools: [conduits, upgrades]
income: 1.5
gate_hp: 60
break_seconds: 10

waves:
  - - {kind: spawn, count: 4, hp: 60, every: 3}
  - - {kind: spawn, count: 6, hp: 110, every: 3}
  - - {kind: spawn, count: 7, hp: 160, every: 3}
  - - {kind: spawn, count: 8, hp: 190, every: 2.8}

stars: [win, leaks <= 0, conduits <= 3]

solution:
  before 1: [build horseshoe, build oxbow, build hook]
  before 2: [upgrade horseshoe damage 2, upgrade oxbow damage 2, upgrade hook damage 2,
             upgrade horseshoe speed 2, upgrade oxbow speed 2, upgrade hook speed 2]
  before 3: [upgrade horseshoe damage 5, upgrade oxbow damage 5, upgrade hook damage 5,
             upgrade horseshoe speed 3, upgrade oxbow speed 3, upgrade hook speed 3]
