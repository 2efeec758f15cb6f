# Stones from four slopes meet in one valley. A Hammer holds one back, so that they stay apart.
order: 80

map:
  lines:
    valley:
      zigzag: 7
      points: [[-425, 70], [-350, 78], [-280, 35], [-215, 0], [-160, 0], [-115, 70], [-30, 108], [60, 98],
               [140, 80], [202, 48], [206, -22], [148, -58], [75, -48], [0, 0]]
    scree: {zigzag: 7, joins: valley, points: [[-425, -70], [-350, -78], [-280, -35], [-215, 0]]}
    summit: {zigzag: 7, joins: valley, points: [[-300, 215], [-210, 195], [-175, 110], [-160, 0]]}
    quarry: {zigzag: 7, joins: valley, points: [[-300, -215], [-210, -195], [-175, -110], [-160, 0]]}
  junctions:
    valley-side: [-325, 105]
    scree-side: [-325, -105]
    summit-top: [-250, 168]
    summit-side: [-152, 152]
    summit-foot: [-208, 92]
    quarry-top: [-250, -168]
    quarry-side: [-152, -152]
    quarry-foot: [-208, -92]
    hollow: [-72, 18]
    rim-west: [-25, 172]
    rim-north: [125, 148]
    heart: [140, 12]
    rim-east: [268, 12]
    rim-south: [130, -120]

purse: {energy: 240, charge: 35}
tools: [conduits, hammer, upgrades, links]
income: 1.5
gate_hp: 140
break_seconds: 12

waves:
  - - {kind: stone, hp: 160, line: valley}
    - {kind: stone, line: scree, at: 0.7}
  - - {kind: stone, hp: 230, line: valley}
    - {kind: stone, line: scree, at: 0.6}
    - {kind: stone, line: summit, at: 0.9}
  - - {kind: stone, hp: 340, line: valley}
    - {kind: stone, line: quarry, at: 0.3}
    - {kind: spawn, count: 8, hp: 70, line: summit, at: 9}
  - - {kind: stone, hp: 280, line: valley}
    - {kind: stone, line: scree, at: 0.6}
    - {kind: stone, line: summit, at: 0.9}
    - {kind: stone, line: quarry, at: 1}
    - {kind: spawn, count: 12, hp: 60, at: 22, every: 0.8}

stars: [win, leaks <= 0, merges <= 1]

solution:
  before 1: [hammer scree-side, build heart, build rim-north, build hollow, link heart rim-north,
             upgrade heart range 2]
  before 2: [hammer summit-top, hammer summit-side, upgrade heart range 3, upgrade heart damage 3,
             upgrade heart speed 2]
  before 3: [hammer quarry-top, build rim-east, link heart rim-east, upgrade heart damage 5,
             upgrade heart speed 4]
  before 4: [hammer quarry-side, hammer summit-foot, hammer quarry-foot,
             upgrade hollow range 2, upgrade rim-east range 2, upgrade heart damage 8,
             upgrade rim-east damage 4, upgrade rim-north range 2, upgrade rim-north damage 4,
             build rim-south, link heart rim-south]
