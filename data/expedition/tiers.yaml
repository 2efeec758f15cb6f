calm: {hp: 0.19, lives: 1.5}
storm: {}
tempest: {hp: 1.4, monsters: 1.1, after: storm}
cataclysm: {hp: 1.8, monsters: 1.2, lives: 0.5, after: tempest}
