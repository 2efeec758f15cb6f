# A file, a swarm, three giants and a column: each is best met by other attuned Links.
order: 50

map:
  lines:
    nw: {zigzag: 9, points: [[-410, 190], [-345, 105], [-250, 140], [-160, 120], [-100, 55], [0, 0]]}
    ne: {zigzag: 9, points: [[410, 190], [345, 105], [250, 140], [160, 120], [100, 55], [0, 0]]}
    se: {zigzag: 9, points: [[410, -190], [345, -105], [250, -140], [160, -120], [100, -55], [0, 0]]}
    sw: {zigzag: 9, points: [[-410, -190], [-345, -105], [-250, -140], [-160, -120], [-100, -55], [0, 0]]}
  junctions:
    nw-out: [-330, 62]
    nw-mid: [-252, 180]
    nw-in: [-172, 72]
    ne-out: [330, 62]
    ne-mid: [252, 180]
    ne-in: [172, 72]
    se-out: [330, -62]
    se-mid: [252, -180]
    se-in: [172, -72]
    sw-out: [-330, -62]
    sw-mid: [-252, -180]
    sw-in: [-172, -72]
  conduits:
    nw-out: {}
    nw-mid: {}
    nw-in: {}
    ne-out: {}
    ne-mid: {}
    ne-in: {}
    se-out: {}
    se-mid: {}
    se-in: {}
    sw-out: {}
    sw-mid: {}
    sw-in: {}

purse: {charge: 60, elements: [fire, air, earth, void]}
tools: [links, upgrades]
income: 0.3
gate_hp: 220
break_seconds: 20

waves:
  - - {kind: spawn, count: 8, hp: 130, line: nw, every: 1}
  - - {kind: spawn, count: 24, hp: 95, line: ne, every: 0.25}
  - - {kind: spawn, count: 3, hp: 230, line: se, every: 6}
  - - {kind: spawn, count: 14, hp: 115, line: sw, every: 0.7}
  - - {kind: spawn, count: 8, hp: 100, line: nw, every: 1}
    - {kind: spawn, count: 20, line: ne, at: 3, every: 0.25}
    - {kind: spawn, count: 8, line: se, at: 6, every: 1}
    - {kind: spawn, count: 12, line: sw, at: 9, every: 0.7}

stars: [win, attunements >= 6, leaks <= 0]

solution:
  before 1: [attune nw-out fire, attune nw-mid fire, attune nw-in fire, link nw-out nw-mid, link nw-mid nw-in]
  before 2: [attune ne-out air, attune ne-mid void, attune ne-in fire, link ne-out ne-mid, link ne-mid ne-in,
             upgrade ne-mid damage 2]
  before 3: [attune se-out air, attune se-mid earth, attune se-in fire, link se-out se-mid, link se-mid se-in]
  before 4: [attune sw-out air, attune sw-mid air, attune sw-in fire, link sw-out sw-mid, link sw-mid sw-in,
             upgrade sw-mid damage 3, upgrade sw-in damage 3]
