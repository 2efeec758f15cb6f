# Every tool and every enemy. A third line wakes for wave 3, and the last wave has a Titan on each.
order: 100

map:
  lines:
    west:
      zigzag: 10
      points: [[-330, 205], [-395, 120], [-375, 5], [-290, -75], [-180, -95], [-90, -55], [0, 0]]
    east:
      zigzag: 10
      points: [[330, 205], [395, 120], [375, 5], [290, -75], [180, -95], [90, -55], [0, 0]]
    crown:
      zigzag: 9
      wakes: 3
      points: [[-200, 205], [-70, 182], [70, 186], [160, 148], [115, 90], [-20, 110], [-130, 100], [-110, 45],
               [0, 0]]
  junctions:
    west-horn: [-345, 100]
    west-out: [-385, -55]
    west-in: [-300, -10]
    west-low: [-235, -125]
    west-gate: [-165, -45]
    east-horn: [345, 100]
    east-out: [385, -55]
    east-in: [300, -10]
    east-low: [235, -125]
    east-gate: [165, -45]
    brow: [-70, 145]
    temple: [85, 140]
    eye: [-42, 66]
    cheek: [66, 52]
    chin: [0, -85]
    west-jaw: [-100, -110]
    east-jaw: [100, -110]

purse: {energy: 400, charge: 100}
tools: [conduits, hammer, upgrades, links, zap, overload, purge, fire, air, earth, void, advanced]
income: 1
gate_hp: 160
break_seconds: 14

waves:
  - - {kind: spawn, count: 12, hp: 40, every: 0.9}
    - {kind: titan, hp: 300, line: west, at: 3}
  - - {kind: titan, hp: 450, line: east}
    - {kind: spawn, count: 14, hp: 65, at: 2, every: 0.8}
    - {kind: wraith, count: 4, hp: 50, line: west, at: 6, every: 2}
  - - {kind: stone, count: 2, hp: 160, line: crown, every: 3}
    - {kind: titan, hp: 600, line: west}
    - {kind: spawn, count: 18, hp: 65, at: 3, every: 0.7}
  - - {kind: titan, count: 2, hp: 800, every: 0}
    - {kind: wraith, count: 9, hp: 70, at: 4, every: 1.5}
    - {kind: spawn, count: 12, hp: 90, line: crown, at: 2, every: 0.6}
  - - {kind: titan, count: 3, hp: 820, every: 0}
    - {kind: stone, count: 3, hp: 220, at: 1, every: 0}
    - {kind: spawn, count: 30, hp: 100, at: 3, every: 0.4}
    - {kind: wraith, count: 6, hp: 90, at: 12, every: 1}

stars: [win, leaks <= 0, conduits <= 10]

solution:
  before 1: [build west-gate, build west-low, build west-in, build east-gate, build east-low, build east-in,
             attune west-gate fire, attune west-low fire, attune west-in fire,
             attune east-gate fire, attune east-low fire, attune east-in fire,
             link west-gate west-low, link east-gate east-low, link west-in west-low, link east-in east-low,
             upgrade west-low range 2, upgrade east-low range 2]
  wave 1: [finish within 100]
  before 2: [attune west-in air, attune east-in air,
             upgrade east-low damage 4, upgrade east-gate damage 3, upgrade west-low damage 4,
             upgrade east-low speed 2, upgrade west-low speed 2, upgrade west-gate damage 3]
  wave 2: [finish within 100]
  before 3: [build brow, build temple, build eye, attune brow fire, attune temple fire, attune eye fire,
             link brow eye, link west-in west-gate, link east-in east-gate,
             upgrade west-gate range 2, upgrade east-gate range 2, upgrade brow range 2,
             upgrade brow damage 3, upgrade eye damage 3, upgrade west-gate speed 3, upgrade west-in damage 3]
  wave 3: [overload 1 within 40, finish within 100]
  before 4: [build chin, link temple eye,
             upgrade west-low speed 4, upgrade east-low speed 4, upgrade west-gate speed 4,
             upgrade east-gate speed 4,
             upgrade west-low damage 6, upgrade east-low damage 6, upgrade west-gate damage 6,
             upgrade east-gate damage 6]
  wave 4: [overload 2 within 60, finish within 100]
  before 5: [upgrade brow speed 4, upgrade eye speed 4, upgrade brow damage 6, upgrade eye damage 6,
             upgrade chin range 4, upgrade west-in damage 5, upgrade east-in damage 5, upgrade chin damage 5,
             upgrade temple damage 5]
  wave 5: [overload 2 within 60, finish within 100]
