# A file, a swarm, three giants and a column: each is best met by other attuned Links.
order: 50

map:
  lines:
    west: {zigzag: 11, points: [[-425, -150], [-390, -20], [-310, 60], [-200, 55], [-110, 10], [0, 0]]}
    north: {zigzag: 11, points: [[-330, 205], [-200, 175], [-70, 200], [15, 150], [20, 85], [0, 0]]}
    east: {zigzag: 11, points: [[425, 150], [390, 20], [310, -60], [200, -55], [110, -10], [0, 0]]}
    south: {zigzag: 11, points: [[330, -205], [200, -175], [70, -200], [-15, -150], [-20, -85], [0, 0]]}
  junctions:
    west-out: [-335, 85]
    west-mid: [-245, 15]
    west-in: [-165, 80]
    north-out: [-150, 150]
    north-mid: [-30, 215]
    north-in: [-25, 120]
    east-out: [335, -85]
    east-mid: [245, -15]
    east-in: [165, -80]
    south-out: [150, -150]
    south-mid: [30, -215]
    south-in: [25, -120]
  conduits:
    west-out: {}
    west-mid: {}
    west-in: {}
    north-out: {}
    north-mid: {}
    north-in: {}
    east-out: {}
    east-mid: {}
    east-in: {}
    south-out: {}
    south-mid: {}
    south-in: {}

purse: {charge: 60, elements: [fire, air, earth, void]}
tools: [links, upgrades]
income: 0.3
gate_hp: 180
break_seconds: 20

waves:
  - - {kind: spawn, count: 8, hp: 130, line: west, every: 1}
  - - {kind: spawn, count: 24, hp: 95, line: north, every: 0.25}
  - - {kind: spawn, count: 3, hp: 230, line: east, every: 6}
  - - {kind: spawn, count: 14, hp: 90, line: south, every: 0.7}
  - - {kind: spawn, count: 8, hp: 100, line: west, every: 1}
    - {kind: spawn, count: 20, line: north, at: 3, every: 0.25}
    - {kind: spawn, count: 8, line: east, at: 6, every: 1}
    - {kind: spawn, count: 12, line: south, at: 9, every: 0.7}

stars: [win, attunements >= 6, leaks <= 0]

solution:
  before 1: [attune west-out fire, attune west-mid fire, attune west-in fire, link west-out west-mid,
             link west-mid west-in]
  before 2: [attune north-out air, attune north-mid void, attune north-in fire, link north-out north-mid,
             link north-mid north-in, link north-in north-out]
  before 3: [attune east-out air, attune east-mid earth, attune east-in fire, link east-out east-mid,
             link east-mid east-in]
  before 4: [attune south-out air, attune south-mid air, attune south-in fire, link south-out south-mid,
             link south-mid south-in,
             upgrade south-mid damage 3, upgrade south-in damage 3]
