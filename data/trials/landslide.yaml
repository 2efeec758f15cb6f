# Stones from four slopes meet in one valley. A Hammer holds one back, so that they stay apart.
order: 80

map:
  lines:
    valley:
      zigzag: 8
      points: [[-425, 70], [-350, 78], [-280, 35], [-215, 0], [-160, 0], [-110, 45], [-55, 100], [40, 120],
               [120, 70], [125, -20], [75, -60], [0, 0]]
    scree: {zigzag: 8, joins: valley, points: [[-425, -70], [-350, -78], [-280, -35], [-215, 0]]}
    summit: {zigzag: 8, joins: valley, points: [[-290, 228], [-205, 195], [-170, 110], [-160, 0]]}
    quarry: {zigzag: 8, joins: valley, points: [[-290, -228], [-205, -195], [-170, -110], [-160, 0]]}
  junctions:
    valley-side: [-325, 105]
    scree-side: [-325, -105]
    summit-top: [-235, 165]
    summit-side: [-140, 135]
    quarry-top: [-235, -165]
    quarry-side: [-140, -135]
    summit-foot: [-205, 92]
    quarry-foot: [-205, -92]
    hollow: [-58, 0]
    rim-west: [-22, 168]
    rim-north: [95, 160]
    heart: [38, 42]
    rim-east: [182, 30]
    rim-south: [140, -92]

purse: {energy: 240, charge: 35}
tools: [conduits, hammer, upgrades, links]
income: 1.5
gate_hp: 96
break_seconds: 12

waves:
  - - {kind: stone, hp: 180, line: valley}
    - {kind: stone, line: scree, at: 0.9}
  - - {kind: stone, hp: 210, line: valley}
    - {kind: stone, line: scree, at: 0.9}
    - {kind: stone, line: summit, at: 0.9}
  - - {kind: stone, hp: 300, line: valley}
    - {kind: stone, line: quarry, at: 0.3}
    - {kind: spawn, count: 8, hp: 70, line: summit, at: 9}
  - - {kind: stone, hp: 260, line: valley}
    - {kind: stone, line: scree, at: 0.7}
    - {kind: stone, line: summit, at: 0.7}
    - {kind: stone, line: quarry, at: 1}
    - {kind: spawn, count: 12, hp: 70, at: 22, every: 0.8}

stars: [win, leaks <= 0, merges <= 1]

solution:
  before 1: [hammer scree-side, build heart, build rim-north, build hollow, link heart rim-north,
             upgrade heart range 2]
  before 2: [hammer summit-top, hammer summit-side, upgrade heart range 3, upgrade heart damage 3,
             upgrade heart speed 2]
  before 3: [hammer quarry-top, build rim-east, link heart rim-east, upgrade heart damage 5, upgrade heart speed 4]
  before 4: [hammer quarry-side, hammer quarry-foot, upgrade quarry-top speed 2, upgrade quarry-side speed 2,
             upgrade hollow range 2, upgrade rim-east range 2, upgrade heart damage 8]
