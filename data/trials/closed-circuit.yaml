# One horde reaches the Gate while the next is in the Circuit, and there is one Overload for both.
# Six Links between four Conduits make four Circuits.
order: 90

map:
  lines:
    coil:
      zigzag: 7
      points: [[-425, -190], [-395, -110], [-345, -62], [-268, -38], [-332, 12], [-262, 40], [-225, 110],
               [-130, 135], [-30, 105], [55, 75], [85, 5], [50, -45], [0, 0]]
    stream:
      zigzag: 10
      points: [[400, 170], [330, 80], [335, -40], [250, -140], [110, -170], [-10, -140], [-60, -65], [0, 0]]
  junctions:
    west: [-372, -10]
    south: [-295, -88]
    east: [-222, -5]
    north: [-300, 68]
    arch: [-150, 90]
    gate-north: [15, 135]
    gate-east: [125, 0]
    hill: [280, -20]
    vale: [205, -105]
    ford: [40, -110]
  conduits:
    west: {}
    south: {}
    east: {}
  links: [[west, south], [south, east]]

purse: {energy: 80, charge: 100}
tools: [conduits, links, overload]
limits: {links: 6}
income: 0.4
gate_hp: 190
break_seconds: 20

waves:
  - - {kind: spawn, count: 32, hp: 50, line: coil, every: 0.4}
  - - {kind: spawn, count: 14, hp: 165, line: coil, every: 0.2}
    - {kind: stone, hp: 120, line: stream}
  - - {kind: spawn, count: 10, hp: 190, line: coil, every: 0.2}
    - {kind: spawn, count: 10, line: coil, at: 7.5, every: 0.2}
    - {kind: stone, hp: 150, line: stream}
  - - {kind: spawn, count: 12, hp: 235, line: coil, every: 0.17}
    - {kind: spawn, count: 12, line: coil, at: 7.5, every: 0.17}
    - {kind: stone, count: 2, hp: 150, line: stream, every: 6}

stars: [win, circuits >= 4, leaks <= 0]

solution:
  before 1: [build north, link west east, link south north, link east north, link west north]
  before 2: [build vale, build hill]
  wave 2 at 7s: [overload 8]
  before 3: [build ford]
  wave 3 at 14s: [overload 6]
  before 4: [build arch]
  wave 4 at 15s: [overload 12]
