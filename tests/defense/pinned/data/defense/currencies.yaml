energy: {per_conduit_second: 0.25}
charge: {kill: 1}
corruption: {floor: {base: 3, per_wave: 4, band: 30}}
purify: {growth: 1.3, repairs: 5}
