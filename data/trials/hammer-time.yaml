# The line runs straight along the anvil, so a Link there holds a whole column under the Hammers.
order: 70

map:
  lines:
    forge:
      points: [[-420, 110], [-372, 92], [-366, 42], [-322, 24], [-304, -24], [-255, -52], [-255, -110],
               [-145, -110], [-146, -168], [-92, -182], [-40, -150], [20, -178], [85, -150], [140, -120],
               [128, -62], [72, -44], [0, 0]]
    mountain:
      zigzag: 9
      wakes: 5
      joins: forge
      points: [[250, 185], [130, 150], [0, 170], [-130, 160], [-235, 120], [-270, 50], [-304, -24]]
  junctions:
    anvil-west: [-279, -114]
    anvil-east: [-121, -114]
    anvil-north: [-200, -76]
    anvil-south: [-200, -146]
    bellows: [-368, -22]
    porch: [75, -102]
    # Further from the line than a lone Stone can stun.
    ridge: [70, 92]
    crag: [-65, 96]
    elbow: [-192, 62]

purse: {energy: 130, charge: 20}
tools: [conduits, hammer, upgrades, links]
limits: {conduits: 6, links: 1}
gate_hp: 200
break_seconds: 12

waves:
  - - {kind: spawn, count: 12, hp: 50, every: 0.55}
  - - {kind: spawn, count: 16, hp: 82, every: 0.5}
  - - {kind: spawn, count: 20, hp: 100, every: 0.45}
  - - {kind: spawn, count: 13, hp: 118, every: 0.45}
    - {kind: spawn, count: 13, at: 10, every: 0.45}
  - - {kind: stone, hp: 270, line: mountain}
    - {kind: spawn, count: 24, hp: 125, line: forge, at: 24, every: 0.45}

stars: [win, pound_hits >= 7, leaks <= 0]

solution:
  before 1: [build anvil-west, build anvil-east, link anvil-west anvil-east, hammer anvil-north]
  before 2: [hammer anvil-south, upgrade anvil-west damage 3, upgrade anvil-east damage 3]
  before 3: [upgrade anvil-north speed 2, upgrade anvil-south speed 2,
             upgrade anvil-west damage 5, upgrade anvil-east damage 5]
  before 4: [upgrade anvil-west damage 7, upgrade anvil-east damage 7]
  before 5: [build crag, build elbow, upgrade crag range 2, upgrade elbow range 2,
             upgrade crag damage 3, upgrade elbow damage 3,
             upgrade anvil-west damage 9, upgrade anvil-east damage 9]
