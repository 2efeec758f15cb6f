# Five lines, and a horde on all of them at once. Scouts come first, to draw the Overload too early.
order: 40

map:
  lines:
    east:
      zigzag: 6
      points: [[381, -81], [320, -20], [235, -55], [147, -21], [111, 50], [50, 80], [-6, 60], [0, 0]]
    north-east:
      zigzag: 6
      points: [[304, 181], [235, 150], [140, 190], [65, 133], [-13, 121], [-60, 72], [-59, 12], [0, 0]]
    north-west:
      zigzag: 6
      points: [[34, 212], [-75, 205], [-150, 170], [-106, 103], [-119, 25], [-87, -35], [-30, -52], [0, 0]]
    south-west:
      zigzag: 6
      points: [[-377, 15], [-300, -30], [-215, -20], [-131, -69], [-61, -106], [7, -94], [40, -45], [0, 0]]
    south:
      zigzag: 6
      points: [[-218, -200], [-140, -175], [-45, -205], [26, -146], [82, -91], [91, -23], [55, 24], [0, 0]]
  junctions:
    east: [97, 94]
    north: [-59, 121]
    west: [-134, -19]
    south-west: [-23, -133]
    south-east: [119, -63]

purse: {energy: 175, charge: 100}
tools: [conduits, upgrades, overload]
income: 0.5
gate_hp: 240
break_seconds: 16

waves:
  - - {kind: spawn, count: 25, hp: 40, every: 0.06}
  - - {kind: spawn, count: 5, hp: 40, every: 2}
    - {kind: spawn, count: 30, at: 16, every: 0.06}
  - - {kind: spawn, count: 5, hp: 45, every: 1}
    - {kind: spawn, count: 35, at: 12, every: 0.055}
    - {kind: spawn, count: 5, at: 20, every: 1.5}
  - - {kind: spawn, count: 10, hp: 50, every: 1.2}
    - {kind: spawn, count: 40, at: 18, every: 0.05}

stars: [win, overload_hits >= 25, leaks <= 0]

solution:
  before 1: [build north, build south-east, build west, build east, build south-west]
  wave 1: [overload 15 within 100]
  before 2: [upgrade north damage 1, upgrade south-east damage 1, upgrade west damage 1, upgrade east damage 1,
             upgrade south-west damage 1]
  wave 2: [overload 15 within 100]
  before 3: [upgrade north speed 1, upgrade south-east speed 1, upgrade west speed 1, upgrade east speed 1,
             upgrade south-west speed 1]
  wave 3: [overload 15 within 100]
  before 4: [upgrade north speed 3, upgrade south-east speed 3, upgrade west speed 3, upgrade east speed 3,
             upgrade south-west speed 3]
  wave 4: [overload 15 within 100]
