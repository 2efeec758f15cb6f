# The Conduits wound and cannot kill. A Zap that kills pays nearly all of its Charge back.
order: 20

map:
  lines:
    west:
      zigzag: 11
      points: [[-425, -60], [-380, 70], [-300, 140], [-225, 95], [-215, -20], [-165, -115], [-75, -105], [0, 0]]
    east:
      zigzag: 11
      points: [[425, 60], [380, -70], [300, -140], [225, -95], [215, 20], [165, 115], [75, 105], [0, 0]]
  junctions:
    west-watch: [-350, 45]
    west-tower: [-285, 90]
    east-watch: [350, -45]
    east-tower: [285, -90]
  conduits:
    west-watch: {}
    west-tower: {}
    east-watch: {}
    east-tower: {}

purse: {charge: 30}
tools: [zap]
income: 0.2
gate_hp: 60
break_seconds: 8

waves:
  - - {kind: spawn, count: 3, hp: 130, line: west, every: 6}
  - - {kind: spawn, count: 5, hp: 140, every: 5}
  - - {kind: spawn, count: 3, hp: 145, line: west, every: 9}
    - {kind: spawn, count: 3, line: east, at: 1, every: 9}
  - - {kind: spawn, count: 8, hp: 150, every: 3.8}

stars: [win, zap_kills >= 15, leaks <= 0]

solution:
  wave 1: [finish within 420]
  wave 2: [finish within 420]
  wave 3: [finish within 420]
  wave 4: [finish within 420]
