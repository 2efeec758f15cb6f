order: 10
map:
  lines:
    west:
      points: [[-420, 150], [-300, 170], [-230, 60], [-290, -60], [-200, -150], [-100, -110], [0, 0]]
      zigzag: 8
      junctions: 8
purse: {energy: 60}
tools: [conduits, upgrades]
gate_hp: 40
waves:
  - - {kind: spawn, count: 6, hp: 30, every: 2}
  - - {kind: spawn, count: 10, hp: 45, every: 1.5}
stars: [win, gate_hp >= 20, leaks <= 0]
solution:
  before 1: [build west3, build west4, upgrade west3 damage 3]
