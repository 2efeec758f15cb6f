# An encounter has a random number of waves within its span.
storm:
  encounters:
    - {waves: [6, 8]}
    - {waves: [7, 10], boss: lancer, boss_at: 0.6}
    - {waves: [6, 9], boss: wyrm, final: true}
eclipse:
  after: storm
  hp: 2.1
  weights: {wraith: 2, warden: 2, bomber: 2}
  encounters:
    - {waves: [6, 8]}
    - {waves: [7, 10], boss: hive, boss_at: 0.6}
    - {waves: [6, 9], boss: gorgon, final: true}
