# Swarms, too dense for shots. The short Links at the ford cross the line once, the long ones three times.
order: 30

map:
  lines:
    serpent:
      zigzag: 5
      points: [[-420, 150], [-330, 175], [-266, 120], [-262, -90], [-238, -122], [-214, -90], [-214, 90],
               [-190, 122], [-166, 90], [-164, -70], [-110, -145], [10, -160], [120, -120], [165, -30],
               [120, 55], [0, 0]]
  junctions:
    west-high: [-293, 48]
    east-high: [-135, 48]
    west-low: [-292, -42]
    east-low: [-136, -42]
    ford-north: [10, -127]
    ford-south: [10, -193]
    bend-in: [118, -25]
    bend-out: [195, -55]
    door: [110, 95]

purse: {energy: 70, charge: 35}
tools: [conduits, upgrades, links]
limits: {conduits: 6}
gate_hp: 200
break_seconds: 10

waves:
  - - {kind: spawn, count: 12, hp: 30, every: 0.6}
  - - {kind: spawn, count: 18, hp: 60, every: 0.5}
  - - {kind: spawn, count: 24, hp: 100, every: 0.45}
  - - {kind: spawn, count: 14, hp: 135, every: 0.3}
    - {kind: spawn, count: 14, at: 10, every: 0.3}
  - - {kind: spawn, count: 24, hp: 210, every: 0.45}

stars: [win, leaks <= 0, links <= 2]

solution:
  before 1: [build west-high, build east-high, link west-high east-high]
  before 2: [build west-low, build east-low, link west-low east-low]
  before 3: [upgrade west-high damage 3, upgrade east-high damage 3, upgrade west-low damage 3,
             upgrade east-low damage 3]
  before 4: [upgrade west-high damage 8, upgrade east-high damage 8, upgrade west-low damage 8,
             upgrade east-low damage 8]
