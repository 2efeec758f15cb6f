# The line runs straight along the anvil, so a Link there holds a whole column under the Hammers.
order: 70

map:
  lines:
    road:
      points: [[340, 195], [305, 150], [262, 172], [222, 140], [175, 165], [128, 142], [75, 172], [22, 146],
               [-30, 176], [-82, 150], [-135, 178], [-185, 146], [-236, 158], [-262, 110], [-305, 80],
               [-282, 28], [-298, -20], [-255, -52], [-255, -110], [-145, -110], [-146, -168], [-92, -182],
               [-58, -135], [-20, -118], [-28, -66], [0, 0]]
  junctions:
    lookout: [170, 92]
    ridge: [50, 92]
    crag: [-65, 92]
    elbow: [-215, 65]
    pass: [-335, 30]
    anvil-west: [-279, -114]
    anvil-east: [-121, -114]
    anvil-north: [-200, -76]
    anvil-south: [-200, -146]
    porch: [32, -92]

purse: {energy: 130, charge: 20}
tools: [conduits, hammer, upgrades, links]
limits: {conduits: 6, links: 1}
gate_hp: 160
break_seconds: 12

waves:
  - - {kind: spawn, count: 12, hp: 50, every: 0.3}
  - - {kind: spawn, count: 18, hp: 70, every: 0.2}
  - - {kind: spawn, count: 26, hp: 85, every: 0.15}
  - - {kind: stone, hp: 300}
    - {kind: spawn, count: 30, hp: 100, at: 18, every: 0.15}

stars: [win, pound_hits >= 12, leaks <= 0]

solution:
  before 1: [build anvil-west, build anvil-east, link anvil-west anvil-east, hammer anvil-north]
  before 2: [hammer anvil-south, upgrade anvil-west damage 3, upgrade anvil-east damage 3]
  before 3: [upgrade anvil-north speed 2, upgrade anvil-south speed 2, upgrade anvil-west damage 5, upgrade anvil-east damage 5]
  before 4: [build crag, build elbow, upgrade crag range 3, upgrade elbow range 3, upgrade crag damage 3, upgrade elbow damage 3,
             upgrade anvil-west damage 8, upgrade anvil-east damage 8]
