gate: {hp: 100}
lines: {length: 560}
branches: {wake_on_waves: [11, 17]}
