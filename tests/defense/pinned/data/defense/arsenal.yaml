link: {reach: 160, per_conduit: 3, crossing: {factor: 2, base: 0.5}}
ability_growth: 0.12
elements:
  air: {link: 2}
hammer: {surcharge: 15, damage: 1, range: 70, every_seconds: 3}
circuit: {rate: 1.15}
